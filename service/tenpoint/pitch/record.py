"""Reading and replaying a game record: the public JSON format described in docs/records.md."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tenpoint.pitch.cards import Card
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.legality import IllegalMove
from tenpoint.pitch.moves import read_move
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.scoring import Line, score_hand
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import Phase

FORMAT = 1
"""The oldest format. Every release can read it, so it is written whenever the rules fit it."""
LATEST_FORMAT = 2
_FORMAT_1_RULES = ("target", "min_bid", "scoring", "deuce", "moon")
MAX_RECORD_CHARS = 2_000_000


class RecordError(Exception):
    """A fault in a record, in one of its hands or in one of that hand's moves."""

    def __init__(self, why: str, hand: int | None = None, move: int | None = None) -> None:
        super().__init__(why)
        self.hand = hand
        self.move = move


@dataclass(frozen=True)
class Game:
    """A record, replayed."""

    rules: HouseRules
    hands: tuple[Hand, ...]
    sheet: tuple[Line, ...]
    """A line for each finished hand."""
    resigned: int | None

    @property
    def scores(self) -> Scores:
        return self.sheet[-1].scores if self.sheet else self.rules.no_scores

    @property
    def winner(self) -> int | None:
        if self.resigned is not None:
            return 1 - self.resigned
        return self.sheet[-1].winner if self.sheet else None


def format_for(rules: HouseRules) -> int:
    """The earliest format that can hold a game with these rules."""
    is_plain_moon = isinstance(rules.moon, str)
    return FORMAT if is_plain_moon and rules.changes.keys() <= {*_FORMAT_1_RULES} else LATEST_FORMAT


def split_records(text: str) -> Iterator[str]:
    """The records in a file, which holds either one record or one to a line."""
    lines = [line for line in text.split("\n") if line.strip()]
    whole_lines = any(line.startswith("{") and line.rstrip().endswith("}") for line in lines)
    if whole_lines and not _is_json(text):
        yield from lines
    else:
        yield text


def read_record(text: str) -> dict[str, Any]:
    if len(text) > MAX_RECORD_CHARS:
        raise RecordError(f"a record may have at most {MAX_RECORD_CHARS:,} characters")
    try:
        record = json.loads(text)
    except ValueError as error:
        raise RecordError(f"not JSON: {error}") from None
    except RecursionError:
        raise RecordError("the JSON is nested too deeply") from None
    if not isinstance(record, dict):
        raise RecordError("a record must be a JSON object")
    return record


def replay(record: dict[str, Any]) -> Game:
    """Play a record through. Raises RecordError at its first fault."""
    rules, entries, resigned = _read_header(record)
    hands: list[Hand] = []
    sheet: list[Line] = []
    for number, entry in enumerate(entries):
        if len(sheet) < number:
            raise RecordError("only the last hand may be unfinished", number - 1)
        if sheet and sheet[-1].winner is not None:
            raise RecordError("the game had already ended", number)
        hand = _deal(rules, entry, number)
        if hands and hand.table.dealer != rules.left_of(hands[-1].table.dealer):
            raise RecordError("the deal must pass to the left", number)
        hands.append(_play(hand, entry.get("moves", []), number))
        if hands[-1].table.phase is Phase.OVER:
            before = sheet[-1].scores if sheet else rules.no_scores
            sheet.append(score_hand(hands[-1].table, before, number))
    return Game(rules, tuple(hands), tuple(sheet), resigned)


def deck_of(entry: dict[str, Any]) -> tuple[Card, ...]:
    return tuple(Card(str(card).strip().upper()) for card in entry["deck"])


def _is_json(text: str) -> bool:
    try:
        read_record(text)
    except RecordError:
        return False
    return True


def _is_one_of(value: object, choices: tuple[int, ...]) -> bool:
    return type(value) is int and value in choices


def _read_header(record: dict[str, Any]) -> tuple[HouseRules, list[Any], int | None]:
    changes, hands, resigned = record.get("rules", {}), record.get("hands"), record.get("resigned")
    if not _is_one_of(record.get("format"), (FORMAT, LATEST_FORMAT)):
        raise RecordError(f'unknown format: "format" must be {FORMAT} or {LATEST_FORMAT}')
    if not isinstance(changes, dict):
        raise RecordError('"rules" must be an object')
    if not isinstance(hands, list):
        raise RecordError('"hands" must be a list')
    if resigned is not None and not _is_one_of(resigned, (0, 1)):
        raise RecordError('"resigned" must be team 0 or 1')
    try:
        rules = HouseRules.of(changes)
    except ValueError as error:
        raise RecordError(str(error)) from None
    if format_for(rules) > record["format"]:
        raise RecordError(f'these house rules need "format": {LATEST_FORMAT}')
    if resigned is not None and len(rules.teams) > 2:
        raise RecordError("with three or more scores there is no resigning")
    return rules, hands, resigned


def _deal(rules: HouseRules, entry: Any, number: int) -> Hand:
    if not isinstance(entry, dict):
        raise RecordError("a hand must be an object", number)
    if not _is_one_of(entry.get("dealer"), rules.seats):
        raise RecordError(f'"dealer" must be a seat from 0 to {rules.seats[-1]}', number)
    if not isinstance(entry.get("deck"), list) or not isinstance(entry.get("moves", []), list):
        raise RecordError('"deck" and "moves" must be lists', number)
    try:
        return Hand.deal(rules, entry["dealer"], deck_of(entry))
    except ValueError as error:
        raise RecordError(str(error), number) from None


def _play(hand: Hand, moves: list[Any], number: int) -> Hand:
    for index, entry in enumerate(moves):
        match entry:
            case [seat, str(notation)] if _is_one_of(seat, hand.table.rules.seats):
                try:
                    hand = hand.after(seat, read_move(notation))
                except (ValueError, IllegalMove) as error:
                    raise RecordError(str(error), number, index) from None
            case _:
                raise RecordError('a move must look like [0, "bid 5"]', number, index)
    return hand
