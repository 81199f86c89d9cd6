"""Signing in and the defences, against the real daemon."""

import asyncio
import json
import re

import aiohttp
from aiohttp import web

from tenpoint.demo.homeserver import free_port
from tenpoint.web import guards
from tests.support.browser import chat_in, heading, new_phone, phone_of, press
from tests.support.mail import Correspondent, link_in, text_of
from tests.support.page import Buttons, signed_in


async def scan(browser, mail):
    """Open every link in a mail and run its script, as a provider's scanner may."""
    scanner = await new_phone(browser)
    for link in re.findall(r'href="(http[^"]+)"', text_of(mail, "html")):
        await scanner.goto(link, wait_until="networkidle")
        assert not await scanner.context.cookies()


async def test_from_a_prompt_to_the_table_past_a_scanner_a_forward_and_a_used_link(
    daemon, browser, stack
):
    await daemon.start()
    ann = Correspondent(stack, daemon, "ann")
    prompt = await ann.begin("solo club", "Your turn to")
    await scan(browser, prompt)
    assert ann.box[-1] is prompt

    friend = await new_phone(browser)  # Ann has forwarded her prompt.
    await friend.goto(link_in(prompt))
    assert not re.search("Ann|maple|ann@", await friend.locator("body").inner_text())
    await press(friend, "Send me a sign-in link")
    mail = await ann.expect("Sign in to the card table")
    assert "Your hand" not in text_of(mail) and mail["Subject"].startswith("Your link")
    await friend.goto(link_in(prompt))
    assert await heading(friend) == "Sign in to see your cards"

    await scan(browser, mail)
    phone, asked_for = await new_phone(browser), []
    phone.on("request", lambda request: asked_for.append(request.url))
    await phone.goto(link_in(mail))
    await press(phone, "Sign in")
    assert await heading(phone) == "Your turn to bid" and "#" not in phone.url
    (cookie,) = await phone.context.cookies()
    assert cookie["httpOnly"] and cookie["sameSite"] == "Lax"
    assert all(url.startswith(daemon.url) for url in asked_for)
    await phone.goto(link_in(prompt))
    assert await heading(phone) == "Your turn to bid"

    await friend.goto(link_in(mail))
    await press(friend, "Sign in")
    assert await heading(friend) == "That link no longer works"
    assert not await friend.context.cookies()

    await ann.ask("web off", "signed out")
    await phone.get_by_role("heading", name="You are not signed in").wait_for()
    assert link_in(mail).partition(".")[2][-32:] not in daemon.log


async def test_another_site_can_neither_make_a_move_nor_frame_the_page(daemon, browser):
    chat = chat_in(daemon)
    chat.four()
    path, fields = chat.tab("ann").buttons["Pass"]
    inputs = "".join(f'<input name="{name}" value="{value}">' for name, value in fields.items())
    html = f"""<form method="post" action="{daemon.url}/{path}">{inputs}<button>Win</button></form>
        <iframe src="{daemon.url}/{path}"></iframe>"""

    async def other_site(request):
        policy = {"Referrer-Policy": request.query["policy"]}
        return web.Response(text=html, content_type="text/html", headers=policy)

    await daemon.start()
    server, port = web.ServerRunner(web.Server(other_site)), free_port()
    await server.setup()
    await web.TCPSite(server, "127.0.0.1", port).start()  # The same host, so the cookie is sent.
    page = await phone_of(browser, chat, "ann")
    for policy in ("origin", "no-referrer"):
        await page.goto(f"http://127.0.0.1:{port}/?policy={policy}")
        assert "Your turn" not in await page.frames[1].content()
        await page.get_by_role("button", name="Win").click()
        assert await heading(page) == "That came from another site"
    await server.cleanup()
    assert chat.moves() == []


def client(daemon, secret=None):
    cookie = {"Cookie": f"tenpoint={secret}"} if secret else {}
    return aiohttp.ClientSession(daemon.url, headers={"Origin": daemon.url} | cookie)


async def test_bad_requests_get_a_plain_page_and_lose_nothing(daemon):
    chat = chat_in(daemon)
    chat.four()
    path, fields = chat.tab("ann").buttons["Pass"]
    await daemon.start()
    async with (
        client(daemon, signed_in(chat.uow, "ann")) as ann,
        client(daemon, "x.\xe9") as nobody,
    ):
        tries = [
            (ann.get("/table/0123/1"), 404),
            (ann.get(f"/{path}0"), 404),
            (ann.get("/league/0123"), 404),
            (ann.get("/static/00/../../config.py"), 404),
            (ann.put(f"/{path}"), 404),
            (ann.get(f"/{path}?trick=-1"), 200),
            (ann.post(f"/{path}", data=b"\xff\xfe"), 400),
            (ann.post(f"/{path}", json=fields), 400),
            (ann.post(f"/{path}", data=fields | {"deal": "-1"}), 400),
            (ann.post(f"/{path}", data=fields | {"deal": "7"}), 404),
            (ann.post(f"/{path}", data=fields | {"text": "x" * guards.MOST_BYTES}), 400),
            (ann.post(f"/{path}", data=fields, headers={"Origin": "null"}), 403),
            (nobody.post(f"/{path}", data=fields), 403),
            (nobody.get(f"/{path}?live=0"), 403),
            (nobody.post("/sign-in", data={"link": "\0<b>.\u00e9"}), 403),
            (nobody.post("/p/0123"), 200),
        ]
        for request, status in tries:
            response = await request
            assert response.status == status and "<h1>" in await response.text(), response
            assert response.headers["Cache-Control"] == "no-store"
            assert response.headers["Referrer-Policy"] == "no-referrer"
            assert "unsafe" not in response.headers["Content-Security-Policy"]
        assert chat.moves() == []
        with daemon.full_disk():
            assert (await ann.post(f"/{path}", data=fields)).status == 503
        answers = await asyncio.gather(*(ann.post(f"/{path}", data=fields) for _ in range(5)))
        assert [answer.status for answer in answers] == [200] * 5 and chat.moves() == ["pass"]


async def test_the_limits_on_links_requests_and_open_pages(daemon, stack):
    chat = chat_in(daemon)
    chat.dm("ann@example.org", "hello")
    secret = signed_in(chat.uow, "ann@example.org")
    await daemon.start()
    async with client(daemon, secret) as ann:
        asks = [(await ann.post(f"/p/{secret[:16]}")).status for _ in range(4)]
        assert asks == [200] * guards.MOST_LINKS_AN_HOUR + [429]
        streams = [await ann.get("/?live=0") for _ in range(guards.MOST_LIVE_PAGES_EACH + 1)]
        assert [stream.status for stream in streams[-2:]] == [200, 429]
        for stream in streams:
            stream.close()
        await asyncio.sleep(0.3)
        async with ann.get("/?live=0") as stream:
            assert stream.status == 200
        for _ in range(guards.MOST_REQUESTS_A_MINUTE):
            last = await ann.get("/next", allow_redirects=False)
        assert last.status == 429


async def test_a_secret_move_sends_no_event_to_another_player(daemon):
    chat = chat_in(daemon)
    chat.four()
    path = chat.tab("bob").path
    await daemon.start()

    async def tap(who, name):
        async with client(daemon, signed_in(chat.uow, who)) as player:
            _, fields = Buttons(await (await player.get(f"/{path}")).text()).found[name]
            assert (await player.post(f"/{path}", data=fields)).status == 200

    async with client(daemon, signed_in(chat.uow, "bob")) as bob:
        version = re.search(r'data-version="(\w+)"', await (await bob.get(f"/{path}")).text())[1]
        async with bob.get(f"/{path}?live={version}", read_bufsize=2**18) as stream:
            assert b"event: beat" in await stream.content.readuntil(b"\n\n")
            for who, name in (
                ("cat", "Bid 7"),
                ("cat", "Cancel"),
                ("ann", "Hint"),
                ("ann", "Pass"),
            ):
                await tap(who, name)
            event = (await stream.content.readuntil(b"\n\n")).decode()
    assert "Your turn to bid" in json.loads(event.partition("data: ")[2])
