"""Every kind of page, on the narrowest phone and with the longest names."""

from pathlib import Path

from tests.support.browser import MOVES, chat_in, new_phone, phone_of
from tests.support.needs import need
from tests.web.scenes import Scenes

AXE = Path(__file__).parents[1] / "support/axe/node_modules/axe-core/axe.min.js"
VIOLATIONS = """axe.run().then(found => found.violations.flatMap(
    each => each.nodes.map(node => `${each.id}: ${node.html} ${node.failureSummary}`)))"""
DOORS = ("sign-in", "sign-in#secret", "p/0123", "nowhere", "")


async def test_no_page_breaks_a_rule_of_axe_or_scrolls_sideways(daemon, browser):
    need(AXE.exists(), "needs `npm install` in tests/support/axe")
    chat = chat_in(daemon)
    scenes = Scenes(chat, long_names=True).build().pages
    await daemon.start()
    faults, narrow = [], {"viewport": {"width": 320, "height": 568}}
    for scene, (who, path) in (scenes | {door: (None, door) for door in DOORS}).items():
        page = await (
            phone_of(browser, chat, who, **narrow) if who else new_phone(browser, **narrow)
        )
        await page.goto(f"{daemon.url}/{path}")
        assert not who or await page.locator(".bar").count()
        await page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
        if await page.locator(MOVES).count():
            await page.locator(MOVES).last.tap()
        await page.evaluate(AXE.read_text())
        for scheme in ("light", "dark"):
            await page.emulate_media(color_scheme=scheme)
            faults += [f"{scene}, {scheme}: {it}" for it in await page.evaluate(VIOLATIONS)]
        if (width := await page.evaluate("document.documentElement.scrollWidth")) > 320:
            faults.append(f"{scene} is {width} px wide")
        faults += page.faults
        await page.context.close()
    assert not faults, "\n".join(faults)
