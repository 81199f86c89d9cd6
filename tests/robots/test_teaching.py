from tenpoint.pitch.cards import Suit
from tenpoint.robots import club
from tenpoint.robots.levels import Level, choose
from tenpoint.robots.teaching import Hint, Moment, hint, review
from tests.robots.hands import after, dealt, script, shuffled, steps, turn

CARDS = ("AH KH QH JH", "9H 8H 7H 6H", "JD HJ LJ 10H", "5H 4H 3H 2H")
HEARTS = "bid 7, pass, pass, pass, trump H, keep"


def test_a_hint_is_the_experts_move_with_figures_unless_it_is_forced():
    for hand, seat, _ in steps(shuffled(3), club.choose):
        view = hand.view(seat)
        given = hint(view, (3, 9), 1)
        assert given.move == str(choose(view, (3, 9), Level.EXPERT, 1))
        if len(view.legal) == 1:
            assert given == Hint(given.move)
            continue
        assert given.runner_up in {str(move) for move in view.legal} - {given.move}
        assert given.samples >= 80 and 0 <= given.points <= 10
        assert given.move == "pass" or 0 <= given.makes <= 1


def test_a_hint_to_bid_names_the_suit_and_the_chance():
    given = hint(turn(dealt("AH KH JH 3H", "", "", "")), (0, 0), 0)
    assert given.move.startswith("bid") and given.suit is Suit.HEARTS and given.makes > 0.6


def test_a_hint_to_pass_gives_the_chance_of_the_cheapest_bid():
    hand = after(dealt("", "9H 5H 2S 4S 5C 6C 7D 8D 9D", "", ""), "bid 7")
    given = hint(turn(hand), (0, 0), 0)
    assert (given.move, given.makes, given.runner_up) == ("pass", None, "bid 8")
    assert given.runner_up_makes < 0.3


def test_a_defender_is_given_the_pitchers_chance_and_their_own_points():
    given = hint(turn(after(dealt(*CARDS), f"{HEARTS}, play AH")), (0, 0), 0)
    assert given.makes > 0.7 and given.points < 3


def test_a_review_finds_the_trey_that_was_thrown_away():
    start = dealt("AH KH QH 9H", "JH 3H 4H 5H", "8H 7H 6H 2H", "JD HJ LJ 10H")
    plays = "AH 3H 2H 10H KH 4H 6H LJ QH 5H 7H HJ 9H JH 8H JD"
    moves = script(start, HEARTS + "".join(f", play {card}" for card in plays.split()))
    assert review(start, moves, (0, 0), 0) == (Moment(1, 1, "play 3H", "play 4H", 2, True),)


def test_a_review_of_a_hand_that_nobody_could_change_is_empty():
    start = dealt(*CARDS)
    plays = "AH 6H 10H 4H KH 7H LJ 5H QH 8H HJ 2H JH 9H JD 3H"
    moves = script(start, HEARTS + "".join(f", play {card}" for card in plays.split()))
    assert review(start, moves, (0, 0), 0) == ()


def test_a_review_gives_at_most_two_moves_that_were_made_in_their_order():
    found = 0
    for seed in range(4):
        moves = [(seat, move) for _, seat, move in steps(shuffled(seed), club.choose)]
        made = [(seat, str(move)) for seat, move in moves]
        moments = review(shuffled(seed), moves, (0, 0), seed)
        places = [made.index((moment.seat, moment.move)) for moment in moments]
        assert len(moments) <= 2 and places == sorted(places)
        assert all(moment.points > 0 and moment.better != moment.move for moment in moments)
        found += len(moments)
    assert found
