"""A Matrix message's text, without reply quotes or the bot's name, and with pills as user ids."""

import html
import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote

from tenpoint.matrix.api import Json
from tenpoint.matrix.events import as_object
from tenpoint.model.policy import MAX_MESSAGE_CHARS
from tenpoint.parsing.spellings import tidy

_USER_LINK = r"https://matrix\.to/#/((?:@|%40)[^\s\"')?]{1,300})[^\s\"')]{0,300}"
_HTML_PILL = re.compile(rf"<a [^<>]{{0,100}}?href=[\"']{_USER_LINK}[\"'][^<>]{{0,100}}>([^<]*)</a>")
_MARKDOWN_PILL = re.compile(rf"\[[^\[\]]{{0,100}}\]\({_USER_LINK}\)")
_STRUCK = re.compile(r"<(?:del|s|strike)>(?:<\w+>)*([^<]+)")


class MessageText(NamedTuple):
    text: str
    addressed: bool
    reply_to: str | None
    edits: str | None = None


def read_text(content: Json, me: str, my_names: Iterable[str]) -> MessageText | None:
    """Read a message. Returns None if it can't be a command, as a notice or a picture can't."""
    relation, body = as_object(content.get("m.relates_to")), content.get("body")
    if relation.get("rel_type") == "m.replace":
        new_content = as_object(content.get("m.new_content"))
        edited = read_text(new_content | {"m.relates_to": None}, me, my_names)
        return edited and edited._replace(edits=str(relation.get("event_id")))
    if content.get("msgtype") != "m.text" or not isinstance(body, str):
        return None
    reply_to = as_object(relation.get("m.in_reply_to")).get("event_id")
    own = [line for line in body.splitlines() if not line.startswith(">")]
    if not (text := "\n".join(own).strip()[: MAX_MESSAGE_CHARS + 1]):
        return None
    text = "\n".join(map(tidy, text.encode(errors="replace").decode().splitlines()))
    formatted = str(content.get("formatted_body", "")).rpartition("</mx-reply>")[2]
    formatted = formatted[: 4 * MAX_MESSAGE_CHARS]
    text = _with_strikes(_with_ids(text, formatted), formatted)
    # A reply mentions whoever it replies to, so there a mention alone does not address us.
    mentions = as_object(content.get("m.mentions")).get("user_ids")
    mentioned = not reply_to and isinstance(mentions, list) and me in mentions
    text, addressed = _without_us(text, me, my_names, mentioned)
    is_reply = isinstance(reply_to, str) and not relation.get("is_falling_back")
    return MessageText(text, addressed, reply_to if is_reply else None)


def _with_ids(text: str, formatted: str) -> str:
    """Replace each pill (a linked mention, shown as a display name) with the user's id."""
    text = _MARKDOWN_PILL.sub(lambda pill: unquote(pill[1]), text)
    for link, label in _HTML_PILL.findall(formatted)[:10]:
        user_id, name = unquote(link), tidy(html.unescape(label)).removeprefix("@")
        if name and user_id not in text:
            whole_name = rf"(?<!\w)@?{re.escape(name)}(?!\w)"
            text = re.sub(whole_name, user_id.replace("\\", ""), text, count=1)
    return text.encode(errors="replace").decode()


def _with_strikes(text: str, formatted: str) -> str:
    """Put `~~` around struck-out words, which some apps leave unmarked in the plain text."""
    for struck in _STRUCK.findall(formatted)[:10]:
        if (words := tidy(html.unescape(struck))) and not re.search("~|<(?:del|s)>", text):
            text = text.replace(words, f"~~{words}~~", 1)
    return text


def _without_us(text: str, me: str, names: Iterable[str], mentioned: bool) -> tuple[str, bool]:
    name = "(?:" + "|".join(re.escape(tidy(name)) for name in names if name.strip()) + ")"
    sure = rf"{re.escape(me)}|@{name}(?![:.]\w)" + (f"|{name}" if mentioned else "")
    start = rf"\A(?:(?:{sure})(?!\w)[:,]?|{name}[:,])\s*"
    stripped, count = re.subn(rf"{start}|,?\s(?:{sure})[.!]?\Z", "", text, flags=re.I)
    return stripped, bool(count) or mentioned or me in text
