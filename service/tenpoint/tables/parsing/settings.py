"""The words after `new`, as names and values. `options` says whether those are allowed."""

import re

from tenpoint.durations import DURATION
from tenpoint.robots.levels import Level
from tenpoint.tables.model.notices import Refused
from tenpoint.tables.parsing.game_names import GAME, read_game
from tenpoint.tables.parsing.words import NUMBER, fold, read_number

Settings = dict[str, int | str]

FAST_HANDS = 4

_SWITCH = "(?P<it>on|off|yes|no)"
_DEALER = "(?:the )?dealer"
_PHRASES = (
    # A name, its value, and how it is said. The first that fits counts, and `it` is the value.
    ("level", "", rf"(?P<it>{'|'.join(Level)})(?: robots)?"),
    ("game", "", rf"(?P<it>{GAME})(?= (?:hands?|players?|deals?) {NUMBER}\b)"),
    ("hands", str(FAST_HANDS), "fast"),
    ("hands", "", rf"(?P<it>{NUMBER}) hands?(?: at once)?"),
    ("limit", "", rf"limit (?P<it>{DURATION}|\S+)"),
    ("target", "", rf"(?:target|(?:play |first )?to) (?P<it>{NUMBER}) points?(?! {NUMBER}\b)"),
    ("points", "", rf"(?P<it>{NUMBER})[ -]?(?:points?|pts?)"),
    ("players", "", rf"(?:for )?(?P<it>{NUMBER})[ -]?(?:players?|people)"),
    ("players", "", rf"for (?P<it>{NUMBER})"),
    ("players", "", "(?P<it>[234]|two|three|four)[ -]?handed"),
    ("deals", "", rf"(?P<it>{NUMBER}) deals?"),
    ("game", "", rf"(?P<it>{GAME})"),
    ("min_bid", "", r"min(?:imum)?(?:[ _-]?bid)? (?P<it>\S+)"),
    ("partners", "none", "no (?:partners|teams)|each alone"),
    ("partners", "called", "call(?:ed)? (?:a |your |for )?partners?"),
    ("plain", "", rf"plain suits? {_SWITCH}"),
    ("plain", "on", "plain suits?"),
    ("all_pass", "stuck", rf"stick {_DEALER}|{_DEALER} (?:is )?stuck|no redeals?"),
    ("all_pass", "redeal", rf"re-?deals?(?: on)?|{_DEALER} (?:can|may) pass"),
    ("all_pass", "", r"all[ _-]?pass (?P<it>\S+)"),
    ("steal", "off", rf"{_DEALER} (?:can'?t|cannot|may not) steal|no steal(?:s|ing)?"),
    ("steal", "", rf"steal(?:s|ing)? {_SWITCH}(?! (?:moon|hints|limit|undo))"),
    ("steal", "on", rf"(?:{_DEALER} (?:can |may )?)?steal(?:s|ing)?(?: the bid)?"),
    ("win", "bid", "(?:must )?bid to win"),
    ("discards", "", r"discards? (?:face[ -]?)?(?P<it>\S+)"),
    ("", "off", "no (?P<name>moon|hints|limit|undo)"),
    ("", "", r"(?P<name>[a-z]+) (?P<it>\S+)"),
)
_FILLER = re.compile("(?:game|table|with|and|please|pitch|of|rules)(?: |$)")
_SYNONYMS = {
    "to": "target", "hand": "hands", "hint": "hints", "narration": "narrate", "low": "deuce",
    "point": "points", "player": "players", "partner": "partners", "joker": "jokers",
}  # fmt: skip
_SWITCHES = {"yes": "on", "no": "off", "none": "off"}


def read_settings(typed: str) -> Settings:
    text = " ".join(re.sub("[=:,;]", " ", fold(typed)).split()).rstrip(".!")
    settings: Settings = {}
    while text:
        if filler := _FILLER.match(text):
            text = text[filler.end() :]
            continue
        name, value, text = _first_setting(text)
        if settings.setdefault(name, value) != value:
            raise Refused("lobby.given_twice", name=name)
    return settings


def _first_setting(text: str) -> tuple[str, int | str, str]:
    """Its name, its value, and the text that is left."""
    for name, value, pattern in _PHRASES:
        if found := re.match(rf"(?:{pattern})(?: |$)", text):
            meant = name or _SYNONYMS.get(found["name"], found["name"])
            return meant, _value(meant, value or found["it"]), text[found.end() :]
    raise Refused("lobby.unknown_option", text=text.split()[0])


def _value(name: str, text: str) -> int | str:
    if name == "game":
        return read_game(text)
    if re.fullmatch(NUMBER, text):
        return read_number(text)
    switched = _SWITCHES.get(text, text)
    return "none" if name == "partners" and switched == "off" else switched
