"""Rule numbers, and facts that follow from a note's own, so that no template works them out.

They are derived when a note is worded, so a note that an earlier release queued has them too.
"""

from collections.abc import Callable
from typing import Any

from tenpoint.pitch.cards import ALL_POINTS, JOKERS, POINTS
from tenpoint.pitch.moves import MOON, TOP_BID, Pass
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.seats import SEATS, Scores, by_team, team_of
from tenpoint.pitch.view import HAND_SIZE, Phase
from tenpoint.render.filters import off_jack, points
from tenpoint.tables.commands.absence import NUDGE_EVERY
from tenpoint.tables.incoming.bounces import LONGEST_BLOCK
from tenpoint.tables.model.notices import Note
from tenpoint.tables.model.table import LETTERS
from tenpoint.tables.parsing.options import FAST_HANDS, SHORTEST_LIMIT
from tenpoint.tables.play.timeouts import MISSES_TO_LOSE_THE_SEAT
from tenpoint.tables.timing import deadlines

Facts = dict[str, Any]

CONSTANTS = {
    "MOON": MOON,
    "pitch": {
        "players": len(SEATS),
        "other_players": len(SEATS) - 1,
        "points": ALL_POINTS,
        "trey_points": POINTS["3"],
        "top_bid": TOP_BID,
        "hand_size": HAND_SIZE,
        "target": HouseRules().target,
    },
    "limits": {
        "hands": len(LETTERS),
        "fast_hands": FAST_HANDS,
        "missed_turns": MISSES_TO_LOSE_THE_SEAT,
        "shortest_turn": SHORTEST_LIMIT.total_seconds(),
        "lobby_lasts": deadlines.LOBBY_LASTS,
        "sleep_after": deadlines.SLEEP_AFTER,
        "time_to_vote": deadlines.TIME_TO_VOTE,
        "nudge_every": NUDGE_EVERY,
        "longest_block": LONGEST_BLOCK,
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


def _sides(pair: Scores, team: int) -> Facts:
    return {"ours": pair[team], "theirs": pair[1 - team]}


def _took(taken: Scores, bidders: int) -> Facts:
    return {"bidders_took": taken[bidders], "others_took": taken[1 - bidders]}


def _scored(facts: Facts) -> Facts:
    return _took(facts["taken"], team_of(facts["pitcher"]))


def _readers_team(facts: Facts) -> Facts:
    """The teams' numbers, with the reader's first if they have one."""
    teams = [team for team, names in enumerate(facts["teams"]) if facts.get("me") in names]
    return {"my_team": teams[0] if teams else None, "order": (1, 0) if teams == [1] else (0, 1)}


def _review(facts: Facts) -> Facts:
    return {"players": list(zip(facts["names"], facts["hands"], facts["discards"], strict=True))}


def _result(facts: Facts) -> Facts:
    team, scores = facts["winner"] or 0, facts["scores"]
    return {"winning_score": scores[team], "losing_score": scores[1 - team]}


def _moves(facts: Facts) -> Facts:
    """The bids are one line, and so are the draws and each trick."""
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


def _event(facts: Facts) -> Facts:
    """An override of `story.moves` may not say where in its line an event stands."""
    alone, first = facts.get("alone", True), facts.get("first", True)
    return {"alone": alone, "first": first, "comma": facts.get("comma", False)}


def _contract(facts: Facts) -> Facts:
    hand = facts["hand"]
    has_begun = hand["phase"] in (Phase.PLAY, Phase.OVER)
    return {"play_has_begun": has_begun} | _took(hand["taken"], hand["bidders"] or 0)


def _game_under_way(facts: Facts) -> Facts:
    game = facts["game"]
    return _sides(game["scores"], game["team"]) | {
        "due": [hand["phase"] for hand in game["hands"] if hand["waits_for_reader"]],
        "waiting": list(dict.fromkeys(name for hand in game["hands"] for name in hand["waiting"])),
    }


def _seats(facts: Facts) -> Facts:
    names = [name or "?" for name in facts["seats"]]
    return {"teams": by_team(names), "ends_with_name": bool(facts["seats"][-1])}


def _house_rules(facts: Facts) -> Facts:
    changes = facts["changes"].items()
    return {"house_rules": [(name, value) for name, value in changes if name != "target"]}


def _which_hand(facts: Facts) -> Facts:
    hands = facts["hands"]
    is_one_table = len({hand["table"] for hand in hands}) == 1
    places = [f"{'' if is_one_table else hand['table']} {hand['letter']}" for hand in hands]
    return {"commands": [f"{place} {facts['text']}" for place in places]}


def _own_cards(facts: Facts) -> Facts:
    cards, jack = facts["cards"], off_jack(facts["trump"])
    return {
        "held_off_jack": jack if jack in cards else None,
        "blanks": [card for card in cards if not points(card, facts["trump"])],
    }


def _choices(facts: Facts) -> Facts:
    return {"choices": [move.split()[-1] for move in facts["hand"]["legal"]]}


def _faces(facts: Facts) -> Facts:
    hand, where = facts["hand"], facts["where"].split()
    trump, faces = hand["trump"], []
    for card in hand["cards"]:
        move = f"{hand['phase']} {card}"
        face = {"name": card, "command": " ".join([*where, move]) if move in hand["legal"] else ""}
        face |= {"is_joker": card in JOKERS, "is_off_jack": trump and card == off_jack(trump)}
        faces.append(face | {"points": points(card, trump)})
    return {"faces": faces}


DERIVED: dict[str, Callable[[Facts], Facts]] = {
    "cards.how": _choices,
    "cards.in_brief": lambda facts: _sides(facts["hand"]["taken"], facts["team"]),
    "cards.position": lambda facts: _sides(facts["hand"]["taken"], facts["team"]),
    "cards.teach": lambda facts: {"jokers": [c for c in facts.get("cards", ()) if c in JOKERS]},
    "game.news": lambda facts: {"is_story": Note.model_validate(facts["items"][0]).is_story},
    "game.begun": _readers_team,
    "game.over": _result,
    "hint.given": lambda facts: {"is_pass": facts["move"] == str(Pass())},
    "hint.review": _review,
    "history.sheet": lambda facts: {"sheet": [line | _scored(line) for line in facts["lines"]]},
    "lobby.seats": _seats,
    "mail.hand": _faces,
    "question.moon": lambda facts: {"only_recovers": facts["score"] < 0},
    "refusal.bid_too_low": lambda facts: {"is_at_top": facts["lowest"] > TOP_BID},
    "refusal.not_held": _own_cards,
    "refusal.point_card": _own_cards,
    "refusal.which_hand": _which_hand,
    "rules.chosen": _house_rules,
    "standing.contract": _contract,
    "standing.game": _readers_team,
    "standing.game_under_way": _game_under_way,
    "standing.one_of_several": _contract,
    "story.event": _event,
    "story.moves": _moves,
    "story.scored": lambda facts: _scored(facts) | _readers_team(facts),
}
