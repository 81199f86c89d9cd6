"""Remakes the pictures in docs/ from a game that the real tables play. It needs Chromium."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tenpoint import config
from tenpoint.mail.composing import compose
from tenpoint.render.enclosures import enclosure_for
from tests.support.chat import WORDING, Chat

GRAN = "gran@example.org"
MAILBOX = config.Mail(address="pitch@example.org", password="-", imap_host="-", smtp_host="-")


def screenshot(pages, target):
    """The pages side by side, each as wide as a phone."""
    with tempfile.TemporaryDirectory() as name:
        folder, frames = Path(name), ""
        for number, page in enumerate(pages):
            (folder / f"{number}.html").write_text(page)
            frames += f'<iframe src="{number}.html" width=375 height=900 style="border:0"></iframe>'
        (folder / "all.html").write_text(f'<body style="margin:0;display:flex">{frames}')
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        flags = ["--headless", "--hide-scrollbars", "--no-first-run", *quiet]
        flags += ["--no-sandbox"] * (os.geteuid() == 0)
        flags += [f"--user-data-dir={folder}/profile", f"--window-size={375 * len(pages)},700"]
        page = (folder / "all.html").as_uri()
        subprocess.run(
            ["chromium", *flags, f"--screenshot={target}", page], check=True, capture_output=True
        )


def interest(told):
    hands = [hand for view in told.letter.views for hand in view.hands]
    return max(
        (min(len(h.trick), 2) * len(h.cards) + ("off-jack," in told.text) for h in hands),
        default=0,
    )


chat = Chat(seed=7)
chat.say("ann", f"!new\ninvite {GRAN}")
chat.dm(GRAN, "yes")
chat.say("cat", "!join\npictures always")
chat.say("dan", "join")
chat.play_out()

cats = max((told for told in chat.log if told.to.startswith("@cat")), key=interest)
(ROOT / "docs/hand.png").write_bytes(enclosure_for(cats.letter).make()[0])
(ROOT / "docs/chart.png").write_bytes(enclosure_for(chat.last(GRAN).letter).make()[0])
grans = max((told for told in chat.log if told.to == GRAN), key=interest)
light = compose(WORDING, MAILBOX, grans.letter, grans.id).html
screenshot([light, light.replace("(prefers-color-scheme: dark)", "all")], ROOT / "docs/mail.png")
