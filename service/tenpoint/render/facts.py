"""Extra facts for templates: constants, and the facts that are derived from a note's own."""

from collections.abc import Callable, Sequence
from typing import Any

from tenpoint.commands.tables.pausing import NUDGE_EVERY
from tenpoint.contests import closing
from tenpoint.model import web_access
from tenpoint.model.contests import SIGN_UP_LASTS
from tenpoint.model.notices import Note
from tenpoint.model.policy import LONGEST_PAUSE, MAX_SAY_CHARS, MAX_TABLES_IN_A_ROOM, SHORTEST_LIMIT
from tenpoint.model.quiet_hours import LONGEST_STOP
from tenpoint.model.table import HAND_NAMES, names_by_side
from tenpoint.parsing.table_options import FAST_HANDS
from tenpoint.pitch.cards import JOKERS, OFF_JACK, Suit
from tenpoint.pitch.moves import MOON, Pass, Trump, read_move
from tenpoint.pitch.rules import STANDARD
from tenpoint.pitch.view import Phase
from tenpoint.play.sides import Sides
from tenpoint.play.timeouts import MISSES_BEFORE_A_ROBOT
from tenpoint.render.variants import numbers, rules_of
from tenpoint.timing import deadlines, replacing
from tenpoint.views.player import OwnHand
from tenpoint.views.public import PublicHand, PublicTable

Facts = dict[str, Any]

CONSTANTS = {
    "MOON": MOON,
    "pitch": numbers(STANDARD),
    "limits": {
        "hands": len(HAND_NAMES),
        "fast_hands": FAST_HANDS,
        "tables_in_a_room": MAX_TABLES_IN_A_ROOM,
        "missed_turns": MISSES_BEFORE_A_ROBOT,
        "shortest_turn": SHORTEST_LIMIT.total_seconds(),
        "lobby_lasts": deadlines.LOBBY_LASTS,
        "sleep_after": deadlines.SLEEP_AFTER,
        "time_to_vote": deadlines.TIME_TO_VOTE,
        "nudge_every": NUDGE_EVERY,
        "longest_block": deadlines.LONGEST_BLOCK,
        "longest_pause": LONGEST_PAUSE.total_seconds(),
        "quiet_stop": LONGEST_STOP.total_seconds(),
        "replace_after": replacing.REPLACE_AFTER,
        "sign_up_lasts": SIGN_UP_LASTS,
        "link_lasts": web_access.LINK_LASTS.total_seconds(),
        "say_length": MAX_SAY_CHARS,
        "shortest_challenge": closing.SHORTEST_CHALLENGE,
    },
}


_BIDS, _PLAYS = ("pass", "bid"), ("lead", "play", "out")
_GOES_ON_WITH = {
    **dict.fromkeys(_BIDS, _BIDS),
    **dict.fromkeys(_PLAYS, (*_PLAYS, "trick")),
    "draw": ("draw",),
}


def with_derived(item: Note) -> Facts:
    derive = DERIVED.get(f"{item.topic}.{item.what}")
    return item.facts | derive(item.facts) if derive else item.facts


def _ours_and_theirs(scores: Sequence[int], ours: int) -> Facts:
    """Our score and theirs. With more than two scores, `theirs` is the sum of all the others."""
    return {"ours": scores[ours], "theirs": sum(scores) - scores[ours]}


def _took(stored: object) -> Facts:
    sides = Sides.model_validate(stored)
    return {"bidders_took": sides.bidders_took, "others_took": sides.others_took}


def _scored(facts: Facts) -> Facts:
    """Facts for a scored hand. Of three or more sides, any that neither bid nor took is omitted."""
    shares = _shares(facts, facts.get("me"))
    told = [share for share in shares if share["took"] or share["has_bid"] or len(shares) == 2]
    return _took(facts) | _readers_team(facts) | {"shares": told}


def _shares(stored: object, reader: str | None) -> list[Facts]:
    """What each side has of a hand's points. The reader comes first."""
    hand = Sides.model_validate(stored)
    return [
        {
            "names": sorted(hand.sides[side], key=lambda name: name != reader),
            "took": hand.took[side],
            "won": hand.won[side],
            "has_bid": side == hand.bidders,
        }
        for side in _readers_first(hand.sides, reader)
    ]


def _readers_first(sides: list[list[str]], reader: str | None) -> list[int]:
    return sorted(range(len(sides)), key=lambda side: reader not in sides[side])


def _readers_team(facts: Facts) -> Facts:
    """The teams' numbers, with the reader's first if they have one."""
    order = _readers_first(facts["teams"], facts.get("me"))
    has_team = facts.get("me") in facts["teams"][order[0]]
    return {"my_team": order[0] if has_team else None, "order": order}


def _hint(facts: Facts) -> Facts:
    move = read_move(facts["move"])
    trump = move.suit if isinstance(move, Trump) else facts["suit"]
    return {"is_pass": move == Pass(), "trump": trump}


def _review(facts: Facts) -> Facts:
    """Split a review into two parts: the reader's own moves, and then the other players'."""
    reader, verdicts, moments = facts["reader"], facts["verdicts"], facts["mistakes"]
    parts = [
        {
            "has_played": is_own and facts["reader_chose"],
            "seat": reader,
            "verdicts": [verdict for verdict in verdicts if (verdict["seat"] == reader) == is_own],
            "moments": [moment for moment in moments if (moment["seat"] == reader) == is_own],
        }
        for is_own in ([False] if reader is None else [True, False])
    ]
    players = list(zip(facts["names"], facts["hands"], facts["discards"], strict=True))
    is_own_bid = any(verdict["seat"] == facts["pitcher"] for verdict in verdicts)
    return {"parts": parts, "players": players, "is_own_bid": is_own_bid}


def _result(facts: Facts) -> Facts:
    scores = _ours_and_theirs(facts["scores"], facts["winner"] or 0)
    return {
        "winning_score": scores["ours"],
        "losing_score": scores["theirs"],
        "won_as_bidder": sum(score >= scores["ours"] for score in facts["scores"]) > 1,
    }


def _moves(facts: Facts) -> Facts:
    """Group events into lines: one for the bids, one for the draws and one for each trick."""
    lines: list[list[Facts]] = []
    for event in facts["events"]:
        if not lines or event["kind"] not in _GOES_ON_WITH.get(lines[-1][-1]["kind"], ()):
            lines.append([])
        lines[-1].append(event)
    return {"lines": [[_in_line(line, index) for index in range(len(line))] for line in lines]}


def _in_line(line: list[Facts], index: int) -> Facts:
    first, later = index == 0, [event["kind"] for event in line[index + 1 :]]
    place = {"alone": len(line) == 1, "first": first, "comma": later not in ([], ["trick"])}
    return line[index] | place | {"first_draw": first, "last_draw": not later}


def _contract(facts: Facts) -> Facts:
    hand = PublicHand.model_validate(facts["hand"])
    points = _took(hand) | _ours_and_theirs(hand.took, hand.side or 0)
    return {"play_has_begun": hand.phase in (Phase.PLAY, Phase.OVER)} | points


def _game_under_way(facts: Facts) -> Facts:
    game = PublicTable.model_validate(facts["game"])
    return _ours_and_theirs(game.scores, game.team or 0) | {
        "due": [hand.phase for hand in game.hands if hand.waits_for_reader],
        "waiting": _waited_for(game.hands),
    }


def _waited_for(hands: Sequence[object]) -> list[str]:
    names = (name for hand in map(PublicHand.model_validate, hands) for name in hand.waiting)
    return list(dict.fromkeys(names))


def _seats(facts: Facts) -> Facts:
    names = [name or "?" for name in facts["seats"]]
    teams = names_by_side(names, rules_of(facts).teams)
    return {"teams": teams, "ends_with_name": bool(facts["seats"][-1])}


def _house_rules(facts: Facts) -> Facts:
    """The changed house rules that the earlier lines of `rules.chosen` have not covered."""
    is_named = facts["game"] != "standard"
    told = ("target", "deals", "players") if is_named else ("target", "deals")
    changes = facts["changes"].items()
    return {"house_rules": [(name, value) for name, value in changes if name not in told]}


def _which_hand(facts: Facts) -> Facts:
    hands = facts["hands"]
    is_one_table = len({hand["table"] for hand in hands}) == 1
    places = [f"{'' if is_one_table else hand['table']} {hand['letter']}" for hand in hands]
    return {"commands": [f"{place} {facts['text']}" for place in places]}


def _own_cards(facts: Facts) -> Facts:
    if facts["trump"] is None:
        return {"held_off_jack": None, "blanks": []}
    cards, ladder = facts["cards"], rules_of(facts).ladder(Suit(facts["trump"]))
    jacks = [card for card in cards if ladder.ranks.get(card) == OFF_JACK]
    blanks = [card for card in cards if not ladder.points(card)]
    return {"held_off_jack": jacks[0] if jacks else None, "blanks": blanks}


def _hands_points(facts: Facts) -> Facts:
    hand: OwnHand = facts["hand"]
    return _ours_and_theirs(hand.took, hand.side or 0)


def _choices(facts: Facts) -> Facts:
    hand: OwnHand = facts["hand"]
    return {"choices": [move.split()[-1] for move in hand.legal]}


def _faces(facts: Facts) -> Facts:
    """Each card of a hand in a mail, with the command that a tap on it sends."""
    hand: OwnHand = facts["hand"]
    ladder = rules_of(facts).ladder(hand.trump) if hand.trump else None
    links = [] if hand.phase is Phase.CALL else hand.legal  # One's own card is seldom called.
    faces = []
    for card in hand.cards:
        move = f"{hand.phase} {card}"
        command = " ".join([*facts["where"].split(), move]) if move in links else ""
        face = {"name": card, "command": command, "is_joker": card in JOKERS, "trump": hand.trump}
        faces.append(face | {"points": ladder.points(card) if ladder else 0})
    return {"faces": faces}


DERIVED: dict[str, Callable[[Facts], Facts]] = {
    "cards.question": _choices,
    "cards.contract": _hands_points,
    "game.news": lambda facts: {"is_story": Note.model_validate(facts["items"][0]).is_story},
    "game.begun": _readers_team,
    "game.over": _result,
    "hint.given": _hint,
    "hint.review": _review,
    "history.sheet": lambda facts: {"sheet": [line | _took(line) for line in facts["lines"]]},
    "lobby.seats": _seats,
    "mail.hand": _faces,
    "refusal.bid_too_low": lambda facts: {"is_at_top": facts["lowest"] > rules_of(facts).points},
    "refusal.not_held": _own_cards,
    "refusal.point_card": _own_cards,
    "refusal.which_hand": _which_hand,
    "rules.chosen": _house_rules,
    "standing.contract": _contract,
    "standing.game": _readers_team,
    "standing.game_under_way": _game_under_way,
    "standing.whom": lambda facts: {"waiting": _waited_for(facts["hands"])},
    "standing.so_far": lambda facts: {"shares": _shares(facts["hand"], facts.get("me"))},
    "story.moves": _moves,
    "story.scored": _scored,
}
