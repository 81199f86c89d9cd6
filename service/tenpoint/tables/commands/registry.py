"""Every command: how it is typed, who handles it, and what `help` lists."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from tenpoint.durations import DURATION
from tenpoint.pitch.games import GAMES
from tenpoint.robots.levels import Level
from tenpoint.tables.commands import (
    absence,
    answers,
    ending,
    forgetting,
    guidance,
    hints,
    history,
    invitations,
    lobby,
    moves,
    orders,
    preferences,
    queries,
    ratings,
    rulebook,
    seating,
    tutorial,
    undo,
)
from tenpoint.tables.commands.club import challenge, house, joining, league, organising
from tenpoint.tables.commands.request import Request
from tenpoint.tables.model.notices import NotUnderstood, Refused, note
from tenpoint.tables.parsing import club_text, dates, everyday, slips, values
from tenpoint.tables.parsing.guests import read_guests, read_name
from tenpoint.tables.parsing.settings import read_settings
from tenpoint.tables.parsing.spellings import GAME, read_game
from tenpoint.tables.parsing.zones import read_zone

Value = TypeVar("Value")

TERMS = (
    "trump", "trick", "stock", "moon", "off-jack", "joker", "hj", "lj", "set", "point", "trey",
    "bid", "dead", "hash", "seed", "order", "kitty", "high", "low", "game", "steal", "off-ace",
    "off-3", "partner",
)  # fmt: skip
"""The game's own words, which `help` explains too."""


class Bare(Enum):
    """When a command counts in a room with no `!` and no mention."""

    NEVER = auto()
    IF_SEATED = auto()
    IF_SEAT_OPEN = auto()
    IF_JUST_ASKED = auto()
    IF_CONTEST_OPEN = auto()
    IF_TABLE_IS_HERE = auto()


@dataclass(frozen=True)
class Takes(Generic[Value]):
    """The reader of a command's argument, and the handler that gets what it has read."""

    read: Callable[[str], Value]
    handler: Callable[[Request, Value], None]


@dataclass(frozen=True)
class Command:
    example: str
    """Its first word is the command's name."""
    pattern: str
    """Its group `value` is the argument. Moves have none: see `parsing.move_forms`."""
    handler: Callable[[Request], None] | Takes[Any]
    bare: Bare = Bare.NEVER
    cost: int = 1
    """How many commands it counts as, against the limit for a minute."""
    is_personal: bool = False
    """Whether it changes something for its sender at all their tables, wherever it is typed."""

    @property
    def name(self) -> str:
        return self.example.split()[0]

    @property
    def is_move(self) -> bool:
        return self.handler is moves.move

    @property
    def is_verbatim(self) -> bool:
        """Whether its argument is free text, of which even a "please" or a move is part."""
        return self.name in ("say", "name") or self.example.startswith("league new")

    @property
    def is_strict(self) -> bool:
        """Whether it counts only in its own words, as "lol stop" and "I resign 😂" are jokes."""
        return self.name in ("stop", "leave", "resign", "cancel", "forget", "say", "name")

    def read(self, argument: str) -> object:
        return self.handler.read(argument) if isinstance(self.handler, Takes) else None

    def run(self, request: Request, value: object) -> None:
        if isinstance(self.handler, Takes):
            self.handler.handler(request, value)
        else:
            self.handler(request)


def _may_take(
    read: Callable[[str], Value], handler: Callable[[Request, Value | None], None]
) -> Takes[Value | None]:
    return Takes(lambda argument: read(argument) if argument else None, handler)


def _personal(
    example: str, pattern: str, handler: Callable[[Request], None] | Takes[Any]
) -> Command:
    return Command(example, pattern, handler, is_personal=True)


def _move(example: str) -> Command:
    return Command(example, "", moves.move, Bare.IF_SEATED)


def _help(request: Request, topic: str) -> None:
    term = topic.removesuffix("s")
    if topic == "club":
        request.answer(note("help.club"))
        return
    if topic == "games":
        rulebook.list_games(request)
    elif term in TERMS:
        guidance.explain(request, term)
    elif topic == "house":
        rulebook.list_house_rules(request)
    if topic in BY_NAME:
        guidance.explain_command(request, topic, BY_NAME[topic].example)
    elif topic in ("all", "commands"):
        groups = {group: [command.name for command in listed] for group, listed in GROUPS.items()}
        request.answer(note("help.overview", groups=groups))
    elif topic in GAMES:
        rulebook.of_game(request, topic)
    elif topic in ("", "me"):
        guidance.help_now(request)
    elif term not in TERMS:
        raise not_understood(topic, several=False)


def nearest_command(text: str) -> Command | None:
    """The command that a line begins with or, if a slip is likely, was meant to."""
    word, *rest = re.findall(r"[\w']+", text.lower()[:100]) or [""]
    longer = [name for name in BY_NAME if len(word) > 4 and len(name) > 4]
    name = word if word in BY_NAME else slips.nearest(word, BY_NAME)
    name = name or next(iter(get_close_matches(word, longer, n=1, cutoff=0.8)), None)
    if name is None or name == "call":  # That is far more often an everyday word: "call me later".
        return None
    command = BY_NAME[name]
    is_unlikely = rest and name != word and command.example == name
    return None if is_unlikely else command


def not_understood(text: str, *, several: bool) -> Refused:
    """It offers the nearest command. `several` is whether the message had other lines."""
    command = nearest_command(text)
    if command is None and everyday.is_question(text) and not several:
        return Refused("help.unknown_question")
    if command is None or command.name in ("yes", "no"):
        return NotUnderstood("help.unknown", several=several)
    is_named = re.match(rf"{command.name}\b", text, re.I)
    case = "help.misused" if is_named else "help.nearest"
    return NotUnderstood(case, command=command.name, example=command.example, several=several)


_VALUE, _SWITCH = "(?::? (?P<value>.+))?", "(?::? (?P<value>on|off))?"
_PHRASE = r"(?P<value>(?:(?![.!?] ).){1,300})"
"""No more than one sentence, as "House is cold. Play K." has a move in it."""
_LIMIT = f"limit:? (?P<value>{DURATION}|off)"
_HELP = rf"help(?: (?P<value>off (?:jack|ace|3)|house rules|{GAME}|\S+?)(?: me| hand)?)?\??"
_NAME = (
    rf"name(?!:? (?:trumps?|(?:heart|spade|club|diamond)s?|(?-i:the|a|your|that) \w+)\b){_VALUE}"
)
_REVIEW = "review(?: hand)?(?: (?P<value>[0-9]{1,3}))?"
_FILL = rf"fill(?: (?:with )?(?P<value>{'|'.join(Level)}))?(?: (?:with )?robots)?"
_REMATCH = "rematch(?:,? (?:and )?(?P<value>swap|switch|swapped)(?: partners)?)?"
_STANDINGS = "(?:export (?:the )?(?=standings$))?(?:(?:league )?standings?|league table)"
_SUBJECT = f"(?:,? (?P<value>{values.SUBJECT}))?"
_SEATED, _OPEN, _ASKED = Bare.IF_SEATED, Bare.IF_SEAT_OPEN, Bare.IF_JUST_ASKED


def _of(contest: str, verbs: str) -> str:
    """As in `league join` and "join the league"."""
    return f"(?:{contest} (?:{verbs})|(?:{verbs}) (?:the |a )?{contest})"


GROUPS = {
    "starting": (
        Command("tutorial", "tutorial", tutorial.tutorial),
        Command("new target 21 hands 4", "new" + _VALUE, Takes(read_settings, lobby.new)),
        Command("solo easy", "solo" + _VALUE, Takes(read_settings, lobby.solo)),
        Command("join with Ann", "join(?: with (?P<value>.+))?", Takes(str, joining.join), _OPEN),
        Command(
            "invite gran@example.org as Gran with Ann",
            "invite (?P<value>.+)",
            Takes(read_guests, invitations.invite),
        ),
        Command("fill expert", _FILL, _may_take(values.read_level, lobby.fill), _OPEN),
        Command("unseat Bob", "unseat (?P<value>.+)", Takes(str, organising.unseat)),
        Command(
            "narrate hands",
            "narrate(?: (?P<value>moves?|tricks?|hands?))?",
            _may_take(values.read_narration, lobby.narrate),
        ),
        Command("leave", "leave", seating.leave),
        Command("cancel", "cancel", ending.cancel),
        Command("rematch swap", _REMATCH, Takes(bool, lobby.rematch)),
    ),
    "moving": (
        *map(_move, ("bid 7", "pass", "trump hearts", "keep", "give", "discard 4H 5H")),
        *map(_move, ("call KH", "play QH")),
        Command("undo", "undo|take ?back", undo.undo),
        Command("resign", "(?:i |i'll |i will )?resign", ending.resign),
        Command(
            "yes", "(?:yes|yep|yeah)" + _SUBJECT, Takes(values.read_answer, answers.yes), _ASKED
        ),
        Command("no", "(?:no|nope)" + _SUBJECT, Takes(values.read_answer, answers.no), _ASKED),
    ),
    "looking": (
        Command("hand", r"(?:my )?(?:hand|cards)", queries.hand, _SEATED),
        Command("status", "status", queries.status, _SEATED),
        Command("score", "scores?", queries.score, _SEATED),
        Command("last", "last(?: trick)?", queries.last),
        Command("played", "(?:cards )?played", queries.played),
        Command("games", "games|tables", queries.games),
        Command(
            "rules",
            f"rules(?: (?:of |for )?(?P<value>{GAME}))?",
            _may_take(read_game, rulebook.rules),
        ),
        Command("help bid", _HELP, Takes(values.read_topic, _help)),
    ),
    "ahead": (
        Command(
            "next 3 if partner wins, else 5",
            f"next (?:play )?(?P<value>{values.NEXT})",
            Takes(values.read_next, orders.play_next),
        ),
        Command("auto hand", "auto(?: ?hand)?", orders.auto_hand),
        Command("orders", "orders", orders.show),
        Command("clear", "clear(?: orders)?", orders.clear),
    ),
    "time": (
        _personal(
            "timezone Europe/London",
            "(?:time ?zone|tz)" + _VALUE,
            _may_take(read_zone, preferences.timezone),
        ),
        _personal(
            "quiet 22-8",
            "quiet(?: hours)?" + _VALUE,
            _may_take(values.read_quiet, preferences.quiet),
        ),
        _personal(
            "remind 6h",
            "remind(?: me)?" + _VALUE,
            _may_take(dates.read_reminding, preferences.remind),
        ),
        _personal(
            "snooze 3h",
            "snooze(?: for| until)?" + _VALUE,
            Takes(values.read_snooze, preferences.snooze),
        ),
        Command("nudge", r"nudge(?: (?P<value>\S+))?", Takes(str, absence.nudge)),
        _personal("away until 3 Jan", "away" + _VALUE, Takes(dates.read_return, absence.away)),
        _personal("back", "(?:i'm |i am )?back", absence.back),
        Command("pause", "pause", absence.pause),
        Command("resume", "resume|unpause", absence.resume),
    ),
    "learning": (
        Command("hint", "hint", hints.hint),
        Command("review 3", _REVIEW, _may_take(int, hints.review), cost=15),
        Command("history", "history", history.history),
        Command("export", "export", history.export),
        Command(
            "past 20", "past(?: games)?(?: (?P<value>[0-9]{1,4}))?", _may_take(int, ratings.past)
        ),
        Command(
            "stats Bob",
            f"(?:my )?stats(?: (?:for |of )?(?:me|{_PHRASE}))?",
            Takes(str, ratings.stats),
            cost=5,
        ),
        Command("leaders", "leaders|leaderboard", ratings.leaders, cost=5),
    ),
    "club": (
        Command(
            "house common target 32",
            f"(?:set )?house(?: rules| game)?:?(?: {_PHRASE})?",
            _may_take(values.read_house, house.house),
        ),
        Command("limit 1d", _LIMIT, Takes(dates.read_limit, organising.limit)),
        Command(
            "replace Bob with eve@example.org",
            f"replace {_PHRASE}",
            Takes(values.read_replacement, organising.replace),
            cost=5,
        ),
        Command(
            "league new Winter deals 8 rounds 9 every 2w",
            _of("league", "new") + _VALUE,
            Takes(club_text.read_plan, league.new),
            cost=2,
        ),
        Command(
            "standings export",
            "(?=(?P<value>.*(?:export|csv))?)" + _STANDINGS + "(?: export| csv)?",
            Takes(bool, league.show_standings),
            cost=5,
        ),
        Command(
            "challenge 4",
            f"challenge {_PHRASE}",
            Takes(club_text.read_offer, challenge.new),
            cost=2,
        ),
    ),
    "yourself": (
        Command("settings", "settings", preferences.settings),
        _personal("name Ann", _NAME, _may_take(read_name, preferences.name)),
        _personal(
            "pictures always",
            "pictures?(?: (?P<value>off|on|deal|always))?",
            _may_take(values.read_pictures, preferences.pictures),
        ),
        _personal(
            "autoplay off",
            "(?:turn )?auto[- ]?play" + _SWITCH,
            _may_take(values.read_switch, preferences.autoplay),
        ),
        _personal(
            "early off",
            "(?:turn )?early" + _SWITCH,
            _may_take(values.read_switch, preferences.early),
        ),
        _personal(
            "duck on",
            "(?:turn )?duck(?:ing)?" + _SWITCH,
            _may_take(values.read_switch, preferences.duck),
        ),
        Command("say Good luck!", "say:? (?P<value>.+)", Takes(str, queries.say)),
        _personal("stop", "stop|unsubscribe", absence.stop),
        _personal("forget me", "forget me", forgetting.ask),
    ),
}
BY_NAME = {command.name: command for listed in GROUPS.values() for command in listed}
HARMLESS = [command.name for group in ("looking", "learning") for command in GROUPS[group]]
"""These change nothing, so they may be put as a question."""

_WHICH, _ADD = f'(?: ["“]?{_PHRASE})?', " (?:add|invite) (?P<value>.+)"
_ENTER = Bare.IF_CONTEST_OPEN
_OTHER_FORMS = (
    Command("limit", "limit:?", organising.show_limit),
    Command("league", "league(?: status)?", league.status, cost=2),
    Command("league join", _of("league", "join") + _WHICH, Takes(str, league.join), _ENTER, 2),
    Command("league start", _of("league", "start") + _WHICH, Takes(str, league.start), cost=2),
    Command("league leave", _of("league", "leave|quit") + _WHICH, Takes(str, league.leave), cost=2),
    Command("league end", _of("league", "end") + _WHICH, Takes(str, league.end), cost=2),
    Command("league add", "league" + _ADD, Takes(read_guests, league.add), cost=2),
    Command("league remove", f"league remove {_PHRASE}", Takes(str, league.remove), cost=2),
    Command("league limit", f"league {_LIMIT}", Takes(dates.read_limit, league.set_limit), cost=2),
    Command("challenge", "challenge(?: status)?", challenge.status, cost=2),
    Command("challenge join", _of("challenge", "join"), challenge.join, _ENTER, 2),
    Command("challenge accept", _of("challenge", "accept(?:ed)?|me|start"), challenge.join, cost=2),
    Command("challenge leave", _of("challenge", "leave|quit"), challenge.leave, cost=2),
    Command("challenge end", _of("challenge", "end"), challenge.end, cost=2),
    Command("challenge add", "challenge" + _ADD, Takes(read_guests, challenge.add), cost=2),
    Command(
        "challenge weekly off", _of("challenge", "weekly") + " off", challenge.stop_weekly, cost=2
    ),
    Command(
        "challenge weekly",
        "(?P<value>(?:new|weekly) (?:a |the )?challenge(?: .+)?)",
        Takes(club_text.read_offer, challenge.new),
        cost=2,
    ),
    Command(
        "review",
        _of("challenge", "review") + _REVIEW[6:],
        _may_take(int, hints.review_challenge),
        cost=15,
    ),
    Command("export", _of("challenge", "export"), history.export_challenge),
)
"""`help` has no entry of their own for these."""
COMMANDS = (*_OTHER_FORMS, BY_NAME["league"], *BY_NAME.values())
"""In the order in which their patterns are tried."""

UNLISTED = {
    command.name: command
    for command in (
        _move("answer"),
        Command("oops", "", undo.suggest, _SEATED),
        Command("about", "", Takes(str, queries.about)),
        Command("term", "", Takes(str, guidance.explain)),
        Command("kinds", "", rulebook.list_games),
        Command("round", "", league.status),
        Command("hello", "", guidance.hello),
        Command("thanks", "", guidance.thanks),
        Command("ok", "", answers.ok),
        Command("edited", "", guidance.edited),
        Command("place", "", guidance.only_a_place, Bare.IF_TABLE_IS_HERE),
    )
}
"""These have no words of their own. `answer` is a bare card, number or suit."""
