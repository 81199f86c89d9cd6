"""Whom an invitation is for: `gran@example.org as Gran with Ann`, and any number like it."""

import re
from typing import NamedTuple

from tenpoint.tables.model.notices import Refused
from tenpoint.tables.model.person import tidy_name
from tenpoint.tables.model.policy import MAX_NAME_CHARS

_ADDRESS = re.compile(r"[^\s<>,;()\[\]]*@[^\s<>,;()\[\]]+")
_KEYWORD = re.compile(r"(?<!\S)(as|with)(?: |$)", re.I)
_FILLER = re.compile(r"(?:[,;]|\b(?:and|please|too|as well)\b|[ .!])+$", re.I)


class Guest(NamedTuple):
    address: str
    name: str | None
    partner: str | None


def read_guests(text: str) -> tuple[list[Guest], list[str]]:
    """The guests, each once, and the words that were of no use."""
    found = list(_ADDRESS.finditer(text))
    found[1:] = [at for at in found[1:] if not text[: at.start()].lower().endswith(" with ")]
    if not found:
        return [], []
    guests: dict[str, Guest] = {}
    unused = text[: found[0].start()]
    for at, end in zip(found, [*(at.start() for at in found[1:]), len(text)], strict=True):
        stray, *rest = _KEYWORD.split(_trimmed(text[at.end() : end]))
        said = {}
        for keyword, value in zip(rest[0::2], rest[1::2], strict=True):
            if keyword.lower() in said or not _trimmed(value):
                raise Refused("invite.bad_guest")
            said[keyword.lower()] = _trimmed(value)
        address = at[0].lower().removeprefix("mailto:").rstrip(".!")
        guests.setdefault(address, Guest(address, _name(said.get("as")), said.get("with")))
        unused += f" {stray}"
    words = re.findall(r"[\w']+", unused)
    return list(guests.values()), [w for w in words if w.lower() not in ("and", "please", "too")]


def _trimmed(text: str) -> str:
    head, tail = text[:-40], text[-40:]  # On a long run of filler, the search would take long.
    return (head + _FILLER.sub("", tail)).strip()


def _name(typed: str | None) -> str | None:
    if typed is None:
        return None
    name = typed.strip('"“”')
    if len(name) > MAX_NAME_CHARS:
        raise Refused("person.long_name", most=MAX_NAME_CHARS)
    return tidy_name(name)
