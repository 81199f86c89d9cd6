// Element at a phone's width, in an encrypted chat with the bot. scripts/element_trial.py drives it.
//   node phone.cjs HOMESERVER_URL USER PASSWORD BOT_ID light|dark
// Each line of input is {"type": TEXT}, {"react": EMOJI} or {"save": PATH, "height": PIXELS}. Each
// is answered with one line: the text of the bot's messages since, as a JSON list.
const fs = require("fs"), http = require("http"), path = require("path");
const readline = require("readline");
const { chromium } = require("playwright-core");

const [homeserver, user, password, bot, theme] = process.argv.slice(2);
const WIDTH = 390;
const TYPES = {
  ".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
// Element Web has no layout for a phone, so this hides its side panel and narrows its margins.
const PHONE = `
  .mx_LeftPanel_outerWrapper, .mx_ResizeHandle, .mx_ToastContainer { display: none !important }
  .mx_RoomView_MessageList { padding: 4px !important }
  .mx_EventTile_line, .mx_EventTile_content { margin-right: 0 !important }`;
const OFFLINE = [
  "--disable-gpu", "--disable-quic", "--disable-background-networking",
  "--disable-component-update", "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

const site = http.createServer((request, response) => {
  const file = path.join(__dirname, "www", new URL(request.url, "http://x").pathname);
  const headers = { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" };
  fs.readFile(file, (error, data) => response.writeHead(error ? 404 : 200, headers).end(data));
});

async function openChat(browser) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 844 }, deviceScaleFactor: 2 });
  page.setDefaultTimeout(90_000);
  const address = `http://127.0.0.1:${site.address().port}`;
  await page.goto(`${address}/index.html?hs=${homeserver}&theme=${theme}#/login`);
  await page.getByPlaceholder("Username").fill(user);
  await page.getByPlaceholder("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.waitForSelector(".mx_LeftPanel");
  await page.reload(); // Only now does Element use its own emoji font, which draws the suits.
  await page.waitForSelector(".mx_LeftPanel");
  await page.evaluate(async (bot) => {
    const encryption = { type: "m.room.encryption", content: { algorithm: "m.megolm.v1.aes-sha2" } };
    const { room_id } = await mxMatrixClientPeg.get().createRoom({
      preset: "trusted_private_chat", is_direct: true, invite: [bot], initial_state: [encryption],
    });
    location.hash = `#/room/${room_id}`;
  }, bot);
  await page.addStyleTag({ content: PHONE });
  await page.setViewportSize({ width: WIDTH, height: 844 });
  return page;
}

// The bot's texts so far. They come from Element's store, as it draws only the newest ones.
function botsEvents(page) {
  return page.evaluate((bot) => {
    const room = mxMatrixClientPeg.get().getRoom(location.hash.split("/").pop());
    return (room?.getLiveTimeline().getEvents() ?? [])
      .filter((event) => event.getSender() === bot && event.getContent().formatted_body)
      .map((event) => ({ id: event.getId(), text: event.getContent().body }));
  }, bot);
}

// Waits until the bot has said something new, and has then been silent for a moment.
async function answerAfter(page, earlier) {
  const giveUpAt = Date.now() + 90_000;
  for (let count = earlier.length; Date.now() < giveUpAt; ) {
    await page.waitForTimeout(1200);
    const events = await botsEvents(page);
    if (events.length === count && count > earlier.length)
      return events.slice(earlier.length).map((event) => event.text);
    count = events.length;
  }
  throw new Error("the bot did not answer");
}

async function carryOut(page, order) {
  if (order.save) {
    await page.setViewportSize({ width: WIDTH, height: order.height });
    await page.locator(".mx_RoomView_messagePanel").evaluate((it) => it.scrollTo(0, it.scrollHeight));
    await page.waitForTimeout(500);
    await page.screenshot({ path: order.save });
    return [];
  }
  const earlier = await botsEvents(page);
  if (order.react) {
    await page.evaluate(([key, event_id]) =>
      mxMatrixClientPeg.get().sendEvent(location.hash.split("/").pop(), "m.reaction", {
        "m.relates_to": { rel_type: "m.annotation", event_id, key },
      }), [order.react, earlier.at(-1).id]);
  } else {
    await page.locator(".mx_BasicMessageComposer_input").fill(order.type);
    await page.keyboard.press("Enter");
  }
  return answerAfter(page, earlier);
}

site.listen(0, "127.0.0.1", async () => {
  const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
  const browser = await chromium.launch({ executablePath, args: OFFLINE });
  try {
    const page = await openChat(browser);
    console.log(JSON.stringify(await answerAfter(page, [])));
    for await (const line of readline.createInterface({ input: process.stdin }))
      console.log(JSON.stringify(await carryOut(page, JSON.parse(line))));
  } finally {
    await browser.close();
    site.close();
  }
});
