"""Playing in Chromium, against the real daemon."""

import asyncio

from tenpoint.pitch.games import GAMES
from tests.support.browser import (
    MOVES,
    chat_in,
    heading,
    new_phone,
    phone_of,
    press,
    settled,
    tap_twice,
    web_section,
)
from tests.support.daemon import until
from tests.support.mail import Correspondent, link_in, reply_to
from tests.tables.conftest import HANDS


async def sees(page, words):
    await page.get_by_text(words).first.wait_for()


async def test_a_hand_of_each_named_game_is_played_by_taps(daemon, browser):
    chat = chat_in(daemon)
    for game in GAMES:
        chat.dm(f"{game}@example.org", f"solo club {game}")
    await daemon.start()
    for game in GAMES:
        page, taps = await phone_of(browser, chat, f"{game}@example.org"), 0
        await page.goto(f"{daemon.url}/next")
        while await page.locator(MOVES).count():
            bids = page.locator(f"{MOVES}[value^=bid]:not([value$=moon])")
            await tap_twice((bids if await bids.count() else page.locator(MOVES)).last)
            taps += 1
        assert taps >= 3 and await page.get_by_text("Everyone's cards").count(), game
        await page.get_by_role("link", name="Your turn to").tap()
        await sees(page, "Hand 2")
        assert not page.faults
        await page.context.close()


async def test_a_hand_is_played_by_keyboard(daemon, browser):
    chat = chat_in(daemon)
    chat.dm("ann@example.org", "solo club")
    await daemon.start()
    page = await phone_of(browser, chat, "ann@example.org", has_touch=False, is_mobile=False)
    await page.goto(f"{daemon.url}/next")
    made = []
    wanted = f"document.activeElement.matches('{MOVES}:not([value=pass])')"
    while await page.locator(MOVES).count():
        for _ in range(12):
            await page.keyboard.press("Tab")
            if await page.evaluate(wanted):
                break
        made.append(await page.evaluate("document.activeElement.value"))
        before = chat.moves()
        await page.keyboard.press("Enter")
        assert "again to" in await page.locator("#spoken").text_content() and chat.moves() == before
        await page.keyboard.press("Enter")
        await settled(page)
        assert await page.evaluate("document.activeElement.tagName") == "H1"
    assert made and set(made) <= set(chat.moves()) and chat.table().sheet


async def test_signing_in_and_a_move_need_no_script(daemon, browser, stack):
    await daemon.start()
    ann = Correspondent(stack, daemon, "ann")
    await ann.begin("solo club", "Your turn to")
    link = link_in(await ann.ask("web", "Sign in to the card table"))
    page = await new_phone(browser, java_script_enabled=False)
    await page.goto(link)
    await page.get_by_label("Paste the whole link").fill(f" {link} ")
    await page.get_by_role("button", name="Sign in").click()
    await page.get_by_role("button", name="Bid 10").click()
    assert await heading(page) == "Your turn to name trump"


async def test_one_tap_only_picks_and_a_page_follows_the_game(daemon, browser):
    chat = chat_in(daemon)
    chat.four(hands=HANDS)
    for who, move in (("ann", "bid 6 hearts"), ("bob", "pass"), ("cat", "pass"), ("dan", "pass")):
        chat.dm(who, move)
    chat.dm("ann", "keep")
    await daemon.start()
    ann, bob, cat = [await phone_of(browser, chat, who) for who in ("ann", "bob", "cat")]
    dan = await phone_of(browser, chat, "dan", reduced_motion="no-preference")
    for page in (ann, bob, cat, dan):
        await page.goto(f"{daemon.url}/table/{chat.table().id}/1")
    await bob.get_by_label("Your words to the table").fill("Half a thou")
    for name in ("Play the ace of hearts", "Play the five of hearts"):
        await press(ann, name)
    assert chat.moves()[-1] == "keep"
    await dan.context.set_offline(True)
    await dan.evaluate("dispatchEvent(new Event('pageshow'))")  # As when a phone wakes.
    await sees(dan, "No connection")
    await press(ann, "Play the five of hearts")
    await sees(bob, "Your turn to play")
    assert await bob.get_by_label("Your words to the table").input_value() == "Half a thou"
    assert await bob.evaluate("document.getAnimations().length") == 0
    await tap_twice(bob.get_by_role("button", name="Play the four of hearts", exact=True))
    await tap_twice(cat.get_by_role("button", name="Play the nine of hearts", exact=True))
    await dan.context.set_offline(False)
    await sees(dan, "Your turn to play")
    delays = await dan.locator(".laid[data-order]").evaluate_all(
        "cards => cards.map(card => parseFloat(getComputedStyle(card).animationDelay))"
    )
    assert len(delays) == 3 and delays == sorted(set(delays))
    assert not await dan.locator("#connection").inner_text()
    assert not any(page.faults for page in (ann, bob, cat, dan))


async def test_a_move_is_made_once_through_a_lost_answer_and_a_stale_tab_makes_none(
    daemon, browser
):
    chat = chat_in(daemon)
    chat.four(hands=HANDS)
    await daemon.start()
    ann, stale = await phone_of(browser, chat, "ann"), await phone_of(browser, chat, "ann")
    await stale.route("**/*?live=*", lambda route: None)  # It never hears any news.
    for page in (ann, stale):
        await page.goto(f"{daemon.url}/next")

    async def lose_the_answer(route):
        if route.request.method != "POST":
            return await route.continue_()
        await route.fetch(max_redirects=0)
        await route.abort()
        return await ann.unroute("**/table/*/1")

    await ann.route("**/table/*/1", lose_the_answer)
    await tap_twice(ann.get_by_role("button", name="Bid 6"))
    await sees(ann, "had that tap already")
    await tap_twice(stale.get_by_role("button", name="Bid 7"))
    await sees(stale, "That page was out of date")
    assert chat.moves() == ["bid 6"]


async def test_a_hand_among_a_browser_a_matrix_client_and_a_mail_player_across_a_kill(
    stack, stage, browser
):
    daemon = stage.daemon
    daemon.sections |= {"mail": stack.settings, "web": web_section()}
    await daemon.start()
    ann, bob = await stage.player("ann"), await stage.player("bob")
    gran = Correspondent(stack, daemon, "gran")
    room = await stage.room(ann, bob)
    await ann.ask(room, f"!new\ninvite {gran.address}", "is open")
    await bob.ask(room, "join", "sits down")
    link = (await bob.ask(room, "!web", "/sign-in#")).body.split(": ")[1].split()[0]
    page = await new_phone(browser)
    await page.goto(link)
    await press(page, "Sign in")
    await gran.expect("invites you")
    await gran.send(reply_to(gran.box[-1], "yes"))
    await ann.expect("Gran sits down")
    await ann.say(room, "!fill club")
    await until(lambda: stage.tables()[0].deals)
    table, tapped = stage.tables()[0], []
    await page.goto(f"{daemon.sections['web']['url']}/table/{table.id}/1")
    while not stage.tables()[0].sheet:
        for player in (ann, gran):
            if player.open_prompt():
                await player.answer()
        if await page.locator(".mine.due").count():
            button = page.locator(f"{MOVES}:not([value$=moon])").last
            tapped.append(await button.get_attribute("value"))
            await button.tap()
            if len(tapped) == 2:  # The daemon dies between the two taps of a move.
                daemon.kill()
                await button.tap()
                await sees(page, "your move will be sent")
                await daemon.start()
            else:
                await button.tap()
            await settled(page)
        await asyncio.sleep(0.05)
    deal, seat = stage.tables()[0].deals[0], table.seat_of(bob.id)
    made = [move for mover, move in deal.moves if mover == seat]
    assert len(tapped) >= 3 and [move for move in made if move in tapped] == tapped
    await ann.expect("Hand 1:")
    assert not page.faults
