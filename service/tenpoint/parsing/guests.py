"""Reading names, and the guests of an invitation: `gran@example.org as Gran with Ann`."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from tenpoint.model.notices import Refused
from tenpoint.model.person import tidy_name
from tenpoint.model.policy import MAX_NAME_CHARS

_ADDRESS = re.compile(r"[^\s<>,;()\[\]]*@[^\s<>,;()\[\]]+")
_MATRIX_LINK = re.compile(r"https://matrix\.to/#/([^\s<>,;()?]+)(?:\?\S*)?", re.I)
_PARTNER = re.compile(
    r",? (?:as |to be |and make \w+ )?(?:my|(\S+)'s) (?:partner|teammate)\b| to partner me\b", re.I
)
# "as a guest", "as my opponent" and "as soon as you can" give no name.
_KEYWORD = re.compile(r"(?<!\S)(as(?! (?-i:an?|the|my|our|soon|usual)\b)|with)(?: |$)", re.I)
_IDLE = re.compile(r" (?:as soon as (?:possible|you can)|to (?:play|join)(?: with)? us)\b", re.I)
_FILLER = re.compile(r"(?:[,;]|\b(?:and|please|too|as well)\b|[ .!])+$", re.I)


class Guest(NamedTuple):
    address: str
    """An address, or the name of someone who has played here."""
    name: str | None
    partner: str | None


class Guests(NamedTuple):
    each: list[Guest]
    unused: list[str]


def read_guests(typed: str) -> Guests:
    text = _IDLE.sub("", _without_links(typed))
    text = _PARTNER.sub(lambda found: f" with {found[1] or 'me'}", text)
    found = list(_ADDRESS.finditer(text))
    found = [at for at in found if not text[: at.start()].lower().endswith(" with ")]
    found = found or list(re.finditer(r"(?i)^.+?(?= as | with |$)", text))
    guests: dict[str, Guest] = {}
    unused = text[: found[0].start()]
    for at, end in zip(found, [*(at.start() for at in found[1:]), len(text)], strict=True):
        stray, *rest = _KEYWORD.split(_trimmed(text[at.end() : end]))
        said = {
            key.lower(): _trimmed(value) for key, value in zip(rest[::2], rest[1::2], strict=True)
        }
        if len(said) < len(rest) / 2 or not all(said.values()):
            raise Refused("invite.bad_guest")
        address = read_address(at[0].rstrip(".!"))
        name = read_name(said["as"].strip('"“”')) if "as" in said else None
        guests.setdefault(address, Guest(address, name, said.get("with")))
        unused += f" {stray}"
    words = [word for word in re.findall(r"[\w']+", unused) if not _FILLER.fullmatch(word)]
    return Guests(list(guests.values()), words)


def read_address(typed: str) -> str:
    """An address as it may be pasted: in capitals, in angle brackets or as a link."""
    return _without_links(typed).strip(" <>()").lower().removeprefix("mailto:")


def read_name(typed: str) -> str:
    if len(typed) > MAX_NAME_CHARS:
        raise Refused("person.long_name", most=MAX_NAME_CHARS)
    return tidy_name(typed)


def _without_links(text: str) -> str:
    """Replace each link to a Matrix user, as an app's "Share" gives it, with the user's ID."""
    return _MATRIX_LINK.sub(lambda link: unquote(link[1]), text)


def _trimmed(text: str) -> str:
    head, tail = text[:-40], text[-40:]  # The regex is slow on a long run of filler.
    return (head + _FILLER.sub("", tail)).strip()
