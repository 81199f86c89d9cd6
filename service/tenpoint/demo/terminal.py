"""The demo's terminal: printing chat messages, and reading the lines that the player types."""

import asyncio
import os
import re
import sys
import threading
from collections.abc import AsyncGenerator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console
from rich.text import Text

HOW = (
    "What you type goes to your private chat. Start with /room to speak in the room. /quit leaves."
)


def show(place: str, who: str, body: str) -> None:
    printable = re.sub(r"[\x00-\x09\x0b-\x1f]", "", body)
    text = Text(printable, style="" if place == "private" else "dim")
    text.highlight_regex(r"\w*[♥♦]", "red")
    text.highlight_regex(r"Your turn to.*|Your hand:", "bold")
    heading = Text(f"\n[{place}] {who}", style="bold cyan" if place == "private" else "green")
    console = Console(file=sys.stdout, force_terminal=sys.stdin.isatty() or None)
    console.print(heading, text, sep="\n", soft_wrap=True)  # A link must stay on one line.


async def typed_lines() -> AsyncGenerator[str, None]:
    if not sys.stdin.isatty():
        reader = asyncio.StreamReader()
        loop = asyncio.get_running_loop()
        threading.Thread(target=_pump, args=(loop, reader), daemon=True).start()
        async for raw in reader:
            yield raw.decode(errors="replace").strip()
        return
    session: PromptSession[str] = PromptSession("> ", bottom_toolbar=HOW, erase_when_done=True)
    with patch_stdout(raw=True):
        while True:
            try:
                yield (await session.prompt_async()).strip()
            except (EOFError, KeyboardInterrupt):
                return


def _pump(loop: asyncio.AbstractEventLoop, reader: asyncio.StreamReader) -> None:
    """Feed stdin to `reader` from a thread, as the event loop can't watch a regular file."""
    with suppress(RuntimeError):  # After /quit the loop is closed, and the rest is not wanted.
        while data := os.read(sys.stdin.fileno(), 4096):
            loop.call_soon_threadsafe(reader.feed_data, data)
        loop.call_soon_threadsafe(reader.feed_eof)
