import pytest

from tenpoint.pitch.cards import Suit
from tenpoint.pitch.games import GAMES
from tenpoint.pitch.moves import Pass, Play
from tenpoint.robots import club, expert
from tenpoint.robots.teaching.hints import Hint, hint
from tenpoint.robots.teaching.reason import Reason
from tenpoint.robots.teaching.reviews import review
from tests.robots.hands import after, dealt, script, shuffled, steps, turn
from tests.support.games import random_hand

CARDS = ("AH KH QH JH", "9H 8H 7H 6H", "JD HJ LJ 10H", "5H 4H 3H 2H")
HEARTS = "bid 7, pass, pass, pass, trump H, keep"
WEAK = "9H 5H 2S 4S 5C 6C 7D 8D 9D"


def kinds(given):
    return [reason.kind for reason in given.reasons]


def test_a_hint_is_the_experts_move_unless_it_is_forced():
    for hand, seat, _ in steps(shuffled(3), club.choose):
        view = hand.view(seat)
        given = hint(view, (3, 9), 1)
        assert given.move == expert.choose(view, (3, 9), 1)
        assert (given == Hint(given.move)) == (len(view.legal) == 1)


@pytest.mark.parametrize("name", GAMES)
def test_every_hint_has_a_reason_and_no_figure_that_speaks_against_it(name, hasty, caplog):
    rules = GAMES[name]
    for seed in range(4):
        for hand in random_hand(rules, seed)[:-1]:
            view = turn(hand)
            given = hint(view, rules.no_scores, seed)
            assert given.reasons or len(view.legal) == 1
            assert not given.margin or given.margin.figure > given.margin.others_figure
            for reason in given.reasons:
                assert set(reason.kept) <= set(view.cards)
                assert not set(map(Play, reason.kept)) & {given.move, *given.as_good}
                assert not set(reason.threats) & {*view.cards, *view.table.played}
    assert not caplog.records


def test_a_hint_to_bid_names_the_suit_its_top_cards_and_the_chance():
    given = hint(turn(dealt("AH KH JH 3H", "", "", "")), (0, 0), 0)
    top, likely, *_ = given.reasons
    assert given.suit is Suit.HEARTS and top == Reason("top_trumps", ("AH", "KH"))
    assert (likely.kind, likely.number) == ("likely", given.move.amount) and likely.chance > 0.6


def test_a_hint_to_pass_gives_the_chance_of_failing_only_if_that_is_the_reason():
    weak = hint(turn(after(dealt("", WEAK, "", ""), "bid 7")), (0, 0), 0)
    assert weak.move == Pass() and kinds(weak) == ["best_suit", "unlikely"]
    assert weak.reasons[1].chance > 0.7
    fair = hint(
        turn(after(dealt("", "", "AH 5H 2S 4S 5C 6C 7D 8D 9D", ""), "bid 6, pass")), (0, 0), 0
    )
    assert (fair.move, kinds(fair)[:2]) == (Pass(), ["partner_has_it", "best_suit"])


def test_a_hint_to_lead_says_what_it_draws_and_offers_no_lower_card_of_the_sequence():
    given = hint(
        turn(after(dealt("AH KH QH 10H 5H 2H", CARDS[1], "JD HJ LJ", "JH 4H 3H"), HEARTS)),
        (0, 0),
        0,
    )
    assert given.reasons == (Reason("draws", ("3H", "JH", "JD"), number=1),)
    assert (given.move, given.as_good) == (Play("AH"), ())


def test_a_hint_between_equal_cards_says_so_and_has_no_figure():
    given = hint(turn(after(dealt(*CARDS), f"{HEARTS}, play AH")), (0, 0), 0)
    assert (given.move, kinds(given)) == (Play("6H"), ["cheap"])
    assert given.as_good == (Play("9H"), Play("8H"), Play("7H")) and given.margin is None


def test_a_hint_to_discard_names_every_card_that_must_go():
    hand = dealt("AH KH JH 9H 5H 4H 3H 2H", "QH JD 8H", "HJ LJ 7H", "10H 6H")
    given = hint(turn(after(hand, HEARTS)), (0, 0), 0)
    assert (str(given.move), given.reasons[-1]) == ("discard 4H", Reason("then_discard", ("5H",)))


def reviewed(cards, plays, reader, bidding=HEARTS):
    start = dealt(*cards)
    moves = script(start, bidding + "".join(f", play {card}" for card in plays.split()))
    return review(start, moves, reader, (0, 0), range(len(moves)))


THROWN = ("AH KH QH 9H", "JH 3H 4H 5H", "8H 7H 6H 2H", "JD HJ LJ 10H")


def test_a_review_finds_the_trey_that_was_thrown_away_and_says_why():
    told = reviewed(THROWN, "AH 3H 2H 10H KH 4H 6H LJ QH 5H 7H HJ 9H JH 8H JD", reader=1)
    (moment,) = told.mistakes
    assert (moment.seat, moment.trick, moment.move, moment.better) == (1, 1, "play 3H", "play 4H")
    assert (moment.points, moment.decided, kinds(moment)) == (2, True, ["cheap"])
    assert [verdict.seat for verdict in told.verdicts] == [1, 0] and not told.verdicts[0].better


def test_a_review_faults_a_wild_bid_and_a_timid_pass_but_no_card_that_changed_nothing():
    plays = "6H 10H 4H AH KH 7H LJ 5H QH 8H HJ 2H JH 9H JD 3H"
    told = reviewed(CARDS, plays, 0, "pass, bid 10, pass, pass, trump H, keep")
    timid, wild = told.verdicts
    assert (timid.move, timid.suit, timid.trumps) == ("pass", Suit.HEARTS, ("AH", "KH", "QH", "JH"))
    assert timid.better.startswith("bid") and timid.better_makes > 0.6
    assert (wild.move, wild.better != "bid 10") == ("bid 10", True) and wild.makes < 0.3
    assert not told.mistakes


@pytest.mark.parametrize("name", ["standard", "five-handed", "setback"])
def test_a_review_speaks_first_of_the_reader_and_never_faults_a_hint_that_was_taken(name, hasty):
    rules, found = GAMES[name], 0
    for seed in range(3):
        hand = start = random_hand(rules, seed)[0]
        moves = []
        while hand.table.waiting:
            view = turn(hand)
            advised = hint(view, rules.no_scores, len(moves)).move
            is_careless = view.seat != 1 and isinstance(advised, Play)
            moves.append((view.seat, view.legal[0] if is_careless else advised))
            hand = hand.after(*moves[-1])
        told = review(start, moves, 0, rules.no_scores, range(len(moves)))
        mistakes = list(told.mistakes)
        assert mistakes == sorted(mistakes, key=lambda moment: moment.seat != 0)
        assert all(moment.seat != 1 for moment in mistakes)
        for moment in mistakes:
            assert hand.table.taken[rules.team_of(moment.seat)] + moment.points <= rules.points
        assert told.verdicts[0].seat == 0 and not any(verdict.better for verdict in told.verdicts)
        found += len(mistakes)
    assert found
