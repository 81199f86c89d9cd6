"""The real daemon's web page, in Chromium."""

import os
import shutil
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

from tenpoint.demo.homeserver import free_port
from tests.support import chat as chats
from tests.support.page import WebChat, signed_in

CHROMIUM = os.environ.get("TENPOINT_TEST_CHROMIUM") or shutil.which("chromium")
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
MOVES = ".mine button[data-again]:not([value=undo], [value^=next])"


def web_section():
    port = free_port()
    return {"url": f"http://127.0.0.1:{port}", "port": port}


def chat_in(daemon, **options):
    """A `Chat` on the database of a daemon that has not started, to set its tables up quickly."""
    daemon.state.mkdir(exist_ok=True)
    with patch.object(chats, "START", datetime.now(UTC) - timedelta(minutes=5)):
        url = f"sqlite:///{daemon.state}/tenpoint.db"
        return WebChat(url, web_url=daemon.sections["web"]["url"], **options)


@asynccontextmanager
async def chromium():
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser
        await browser.close()


async def new_phone(browser, **options):
    """A page in a browser of its own. Its `faults` are the script's errors and blocked content."""
    context = await browser.new_context(**PHONE | {"reduced_motion": "reduce"} | options)
    page = await context.new_page()
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(str(error)))
    page.on(
        "console", lambda line: "Security Policy" in line.text and page.faults.append(line.text)
    )
    return page


async def phone_of(browser, chat, who, **options):
    """A browser that is signed in already."""
    page = await new_phone(browser, **options)
    cookie = {"name": "tenpoint", "value": signed_in(chat.uow, who), "url": chat.policy.web_url}
    await page.context.add_cookies([cookie])
    return page


async def settled(page):
    await page.wait_for_selector("#page:not([aria-busy])")


async def tap_twice(button):
    await button.tap()
    await button.tap()
    await settled(button.page)


async def press(page, name):
    await page.get_by_role("button", name=name, exact=True).tap()
    await settled(page)


async def heading(page):
    return await page.locator("h1").inner_text()
