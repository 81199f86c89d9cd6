// Every page works as plain links and forms. This adds the second tap that confirms a move, sending
// a tap until it arrives, following the game live, and the cards' arrival on the felt.

const page = document.getElementById("page");
const connection = document.getElementById("connection");
const spoken = document.getElementById("spoken");
const [CARD_MS, LOOK_MS, SWEEP_MS] = [330, 900, 350];
const SILENCE_MS = 50_000; // The server sends a sign of life every 20 seconds.
const ANSWER_MS = 40_000; // It may wait for the robots before it answers.

let stream = null;
let streamTimer = 0;

const isBusy = () => page.getAttribute("aria-busy") === "true";
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

// Picking a move

function pick(button) {
  page.querySelector(".picked")?.classList.remove("picked");
  document.querySelector(".again")?.remove();
  if (!button) return;
  button.classList.add("picked");
  const tip = Object.assign(document.createElement("div"), { className: "again" });
  spoken.textContent = tip.textContent = button.dataset.again;
  tip.setAttribute("aria-hidden", "true");
  document.body.append(tip);
  const box = button.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - tip.offsetWidth - 8;
  const left = Math.max(8, Math.min(box.left + (box.width - tip.offsetWidth) / 2, furthest));
  tip.style.left = `${left}px`;
  // It goes on the side away from the player's cards, if there is room.
  const isBelow = !button.closest(".cards") && box.bottom + 2 * tip.offsetHeight < innerHeight;
  tip.style.top = `${scrollY + (isBelow ? box.bottom + 8 : box.top - tip.offsetHeight - 18)}px`;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-again]");
  const step = event.target.closest("a[data-step]");
  if (isBusy()) {
    if (event.target.closest("a, button")) event.preventDefault(); // Leaving would drop the tap.
  } else if (step) {
    event.preventDefault();
    load(step.href, {}, { keepsPlace: true });
  } else if (!button?.matches(".picked")) {
    if (button) event.preventDefault();
    pick(button);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !isBusy()) pick(null);
  // A key that is held down must not both pick a move and make it.
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

// Sending a tap

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (isBusy()) return;
  const body = new URLSearchParams(new FormData(event.target));
  if (event.submitter?.name) body.set(event.submitter.name, event.submitter.value);
  const keepsPlace = /^(say|review)/.test(body.get("command"));
  load(event.target.action, { method: "POST", body }, { keepsPlace });
});

/** Fetch a page and show it. A tap counts once, however often it is sent, so keep trying. */
async function load(url, request, { keepsPlace }) {
  stopFollowing();
  page.setAttribute("aria-busy", "true");
  document.querySelector(".again")?.remove();
  let answer;
  for (let wait = 300; !(answer = await fetchPage(url, request)); wait = Math.min(2 * wait, 5000)) {
    connection.textContent = connection.dataset[request.body?.has("taps") ? "unsent" : "lost"];
    await sleep(wait);
  }
  connection.textContent = "";
  page.removeAttribute("aria-busy");
  if (answer.response.redirected || !request.body) {
    history.replaceState(null, "", answer.response.url);
  }
  if (request.body?.get("command") === "say" && answer.response.ok) {
    page.querySelector("#say").value = "";
  }
  const focused = document.activeElement;
  show(answer.content.innerHTML, answer.content.dataset.version);
  const news = page.querySelector(".notice[data-news], .lines[data-news]");
  if (keepsPlace && !news) {
    twinOf(focused)?.focus({ preventScroll: true });
  } else {
    turnAttentionTo(news);
  }
  follow();
}

/** Gives nothing if the connection, the proxy or the daemon's database is down. */
async function fetchPage(url, request) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), ANSWER_MS);
  try {
    const response = await fetch(url, { ...request, signal: patience.signal });
    const html = new DOMParser().parseFromString(await response.text(), "text/html");
    const content = response.status <= 500 && html.getElementById("page");
    return content && { content, response };
  } catch {
    return null;
  }
}

function turnAttentionTo(news) {
  if (!news?.matches(".lines")) scrollTo(0, 0);
  (page.querySelector(".choices:not(details *)") ?? page.querySelector(".cards:last-of-type"))
    ?.scrollIntoView({ block: "nearest" });
  const target = news ?? page.querySelector("h1");
  target.tabIndex = -1;
  target.focus({ preventScroll: !news });
}

// Following the game

function follow() {
  stopFollowing();
  if (!page.dataset.version || document.hidden || isBusy()) return;
  const url = new URL(location);
  url.searchParams.set("live", page.dataset.version);
  stream = new EventSource(url);
  const heard = () => {
    connection.textContent = "";
    clearTimeout(streamTimer);
    streamTimer = setTimeout(follow, SILENCE_MS);
  };
  streamTimer = setTimeout(follow, SILENCE_MS);
  stream.addEventListener("beat", heard);
  stream.onmessage = (event) => update(JSON.parse(event.data), event.lastEventId);
  stream.onerror = () => {
    stopFollowing();
    streamTimer = setTimeout(recover, 300);
  };
}

function stopFollowing() {
  clearTimeout(streamTimer);
  stream?.close();
  stream = null;
}

/** A stream has ended. Fetching the page itself tells whether we are cut off or signed out. */
async function recover() {
  const timer = streamTimer;
  let answer = await fetchPage(location.href, {});
  if ([429, 500].includes(answer?.response?.status)) answer = null; // These may pass.
  if (timer !== streamTimer || isBusy()) return;
  connection.textContent = answer ? "" : connection.dataset.lost;
  if (answer && answer.content.dataset.version !== page.dataset.version) {
    update(answer.content.innerHTML, answer.content.dataset.version);
  }
  streamTimer = setTimeout(answer ? follow : recover, answer ? 1000 : 3000);
}

/** Show news that the reader did not ask for, keeping what they had opened or picked. */
function update(html, version) {
  const focused = document.activeElement;
  const heading = page.querySelector("h1")?.textContent;
  const picked = page.querySelector(".picked");
  const open = [...page.querySelectorAll("details[open]")];
  show(html, version);
  for (const details of open) twinOf(details)?.setAttribute("open", "");
  twinOf(focused)?.focus({ preventScroll: true });
  if (heading !== page.querySelector("h1").textContent) {
    spoken.textContent = page.querySelector("h1").textContent;
  } else if (picked && turnOf(picked) === turnOf(twinOf(picked))) {
    pick(twinOf(picked));
  }
}

/** The element of the new page that stands for one of the old. */
function twinOf(old) {
  const key = (each) => `${each.id} ${each.href} ${each.matches("button") && each.value}`;
  const same = [...page.querySelectorAll(old.tagName)].filter((each) => key(each) === key(old));
  return same.length === 1 ? same[0] : null;
}

const turnOf = (button) => button && `${new URLSearchParams(new FormData(button.form))}`;

// A sleeping phone drops its connections, and a hidden tab needs none.
document.addEventListener("visibilitychange", () => (document.hidden ? stopFollowing() : follow()));
addEventListener("online", follow);
addEventListener("pageshow", follow);

// Drawing

function show(html, version) {
  const typed = page.querySelector("#say")?.value;
  pick(null);
  page.innerHTML = html;
  if (typed && page.querySelector("#say")) page.querySelector("#say").value = typed;
  page.dataset.version = version;
  finishDrawing();
}

function finishDrawing() {
  document.title = `${page.querySelector("h1").textContent} · Tenpoint`;
  const style = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  for (const time of page.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, style);
  }
  const table = page.querySelector(".table");
  if (table) bringInCards(table, lastLookAt(table));
}

/** How many of the hand's cards had been played when this browser last showed it. */
function lastLookAt(table) {
  try {
    const looks = new Map(JSON.parse(localStorage.getItem("tenpoint looks")));
    const seen = looks.get(table.dataset.hand) ?? 0;
    looks.delete(table.dataset.hand);
    looks.set(table.dataset.hand, Number(table.dataset.played));
    localStorage.setItem("tenpoint looks", JSON.stringify([...looks].slice(-100)));
    return seen;
  } catch {
    return 0; // The browser allows no storage.
  }
}

function bringInCards(table, seen) {
  let wait = 0;
  const bringIn = (element) => {
    element.classList.add("arriving");
    element.style.setProperty("--wait", `${wait}ms`);
    wait += CARD_MS;
  };
  for (const trick of table.querySelectorAll(".trick")) {
    const fresh = [...trick.children].filter((card) => card.dataset.order > seen);
    fresh.forEach(bringIn);
    if (fresh.length && trick.matches(".swept")) {
      trick.classList.add("replayed");
      trick.style.setProperty("--wait", `${(wait += LOOK_MS)}ms`);
      wait += SWEEP_MS;
    }
  }
  const slot = table.querySelector(".empty");
  if (slot && wait) bringIn(slot);
}

// Signing in. The link's secret is after its #, so no server has seen it yet.

function takeSecretFromLink() {
  const pasted = document.getElementById("pasted");
  if (!pasted || location.hash.length < 2) return;
  pasted.querySelector("input").value = location.hash.slice(1);
  pasted.hidden = true;
}

addEventListener("hashchange", () => location.reload());
takeSecretFromLink();
finishDrawing();
