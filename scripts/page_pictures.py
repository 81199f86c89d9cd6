"""Take a screenshot of the web page in each of its states, from the real daemon in Chromium."""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.browser import chat_in, chromium, new_phone, phone_of, web_section
from tests.support.daemon import Daemon
from tests.support.mail import MailStack
from tests.web.scenes import Scenes


async def take(args, state):
    stack = MailStack()
    await stack.start()
    daemon = Daemon(state, mail=stack.settings, web=web_section())
    chat, url = chat_in(daemon), daemon.sections["web"]["url"]
    pages = Scenes(chat, long_names=args.long_names).build().pages
    width, height = map(int, args.size.split("x"))
    looks = {
        "viewport": {"width": width, "height": height},
        "color_scheme": args.theme,
        "device_scale_factor": 2,
    }
    try:
        await daemon.start()
        async with chromium() as browser:
            for scene, (who, path) in {"sign-in": (None, "sign-in#secret"), **pages}.items():
                page = await (
                    phone_of(browser, chat, who, **looks) if who else new_phone(browser, **looks)
                )
                await page.goto(f"{url}/{path}")
                await page.wait_for_timeout(150)
                await page.screenshot(path=args.folder / f"{scene}.png", full_page=args.whole)
                assert not page.faults, page.faults
                await page.context.close()
    finally:
        daemon.stop()
        stack.close()
    assert "fault" not in daemon.log, daemon.log


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="390x700")
    parser.add_argument("--theme", default="light", choices=["light", "dark"])
    parser.add_argument("--whole", action="store_true", help="all of each page, not one screen")
    parser.add_argument("--long-names", action="store_true")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(take(parser.parse_args(), Path(folder)))
