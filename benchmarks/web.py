"""The web page, from the real daemon: a move's delay, a first visit's size, and memory.

Linux only, as it reads /proc. It needs Chromium.
"""

import asyncio
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import aiohttp
from overhead import REST, megabytes, p95, report, timed

from tenpoint.robots import club
from tests.support.browser import chat_in, chromium, phone_of, settled, web_section
from tests.support.chat import FOUR, address
from tests.support.matrix import Scene
from tests.support.page import signed_in
from tests.tables.conftest import HANDS

OPEN_PAGES = 200
STOPWATCH = """
const now = () => performance.timeOrigin + performance.now();
addEventListener("submit", () => (window.tappedAt = now()), true);
window.nextTurn = () => new Promise((done) => {
    new MutationObserver(() => {
        if (document.querySelector(".mine.due")) requestAnimationFrame(() => done(now()));
    }).observe(document.getElementById("page"), { childList: true });
});
"""
SIZES = """performance.getEntries().filter(each => "transferSize" in each)
    .map(each => [each.name, each.transferSize, each.decodedBodySize])"""


def seat(chat, people):
    """A table with no room, so that nothing but prompts is sent."""
    chat.dm(people[0], "new target 200" + "".join(f"\ninvite {address(who)}" for who in people[1:]))
    for who in people[1:3]:
        chat.dm(who, "yes")
    chat.rigged(lambda: chat.dealer.receive(chat.message(people[3], "yes")), HANDS)
    return chat.table()


async def by_tap(pages, url, table, deal, mover, move, next_seat):
    for page in (pages[mover], pages[next_seat]):
        await page.goto(f"{url}/table/{table.id}/{deal.number + 1}")
    button = pages[mover].locator(f'button[value="{move}"]')
    await button.tap()
    await pages[next_seat].evaluate("() => { window.arrived = nextTurn() }")
    await asyncio.sleep(REST)
    await button.tap()
    await settled(pages[mover])
    if next_seat == mover:
        return None
    return await pages[next_seat].evaluate("arrived") - await pages[mover].evaluate("tappedAt")


async def delays(scene, chat, browser, players, moves):
    """Two tables have the same cards. Each move is tapped at one, and typed at the other."""
    url = scene.daemon.sections["web"]["url"]
    pages = [await phone_of(browser, chat, who) for who in FOUR]
    for page in pages:
        await page.add_init_script(STOPWATCH)
    taps, typed = [], []
    while len(taps) < moves:
        table = chat.table("maple")
        deal = table.open_deals[0]
        mover = next(iter(deal.turns))
        move = club.choose(table.hand(deal).view(mover))
        sending = players[mover].say(players[mover].dm, str(move))
        delay = await timed(sending, players, lambda heard: "Your turn to" in heard.body)
        after = chat.table("birch")
        next_seat = next(iter(after.open_deals[0].turns))
        is_same_hand = after.open_deals[0].number == deal.number
        tapped = await by_tap(
            pages, url, table, deal, mover, move, next_seat if is_same_hand else mover
        )
        if tapped is not None:
            taps.append(tapped)
            typed.append(delay)
    return {
        "delay_ms": ratio(statistics.median(taps), statistics.median(typed)),
        "delay_p95_ms": ratio(p95(taps), p95(typed)),
    }


async def first_visit(chat, browser):
    page, url = await phone_of(browser, chat, "ann"), chat.policy.web_url
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    table = chat.table("maple")
    await page.goto(f"{url}/table/{table.id}/1")  # A finished hand is the largest page.
    await page.wait_for_timeout(1000)
    _, sent, whole = zip(*await page.evaluate(SIZES), strict=True)
    elsewhere = sum(not request.startswith(url) for request in requests)
    return {"kB_sent": sum(sent) / 1000, "kB_unpacked": sum(whole) / 1000, "elsewhere": elsewhere}


async def memory(daemon, chat, people):
    """Each page is fetched, and then follows its game. Before that, no page has been served."""
    before, streams = megabytes(daemon.process.pid), []
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as client:
        for who, table_id in people:
            url = f"{chat.policy.web_url}/table/{table_id}/1"
            cookie = {"Cookie": f"tenpoint={signed_in(chat.uow, who)}"}
            await (await client.get(url, headers=cookie, raise_for_status=True)).read()
            streams.append(await client.get(f"{url}?live=0", headers=cookie, raise_for_status=True))
        await asyncio.sleep(10)
        after = megabytes(daemon.process.pid)
        for stream in streams:
            stream.close()
    return ratio(after, before)


def ratio(ours, against):
    return {"ours": round(ours, 1), "against": round(against, 1), "ratio": round(ours / against, 2)}


async def measure(server, folder, moves):
    scene = Scene(server, folder)
    daemon, players = scene.daemon, [await scene.player(name) for name in FOUR]
    daemon.sections["web"] = web_section()
    chat, others = chat_in(daemon), []
    chat.policy.channels["matrix"].allow.append("*")
    first, second = seat(chat, FOUR), seat(chat, [player.id for player in players])
    with chat.uow.begin() as (tx, _):
        tx.touch(tx.repo.table(second.id)).seeds = first.seeds
    for group in range(OPEN_PAGES // len(FOUR)):
        people = [f"{name}{group}" for name in FOUR]
        others += [(who, table.id) for table in [seat(chat, people)] for who in people]
    for who in (*FOUR, *(player.id for player in players)):
        chat.dm(who, "early off")
    for player in players:  # This opens each private chat.
        chat.dealer.receive(chat.message(player.id, "hand"))
    try:
        await daemon.start()
        for player in players:
            await player.expect("Your hand")
        figures = {"memory_mib": await memory(daemon, chat, others)}
        async with chromium() as browser:
            figures |= await delays(scene, chat, browser, players, moves)
            return figures | {"first_visit": await first_visit(chat, browser)}
    finally:
        await scene.close()


if __name__ == "__main__":
    report(measure, __doc__, moves=60)
