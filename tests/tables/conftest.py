import pytest

HANDS = ["AH QH 3H 5H", "KH JD 4H", "JH HJ 2H 9H", "10H LJ 8H 7H 6H"]


@pytest.fixture
def bidding(chat):
    """Dan has dealt all sixteen hearts, and Ann is to bid."""
    chat.four(hands=HANDS)
    return chat


@pytest.fixture
def playing(bidding):
    """Ann has bid 6 in hearts, and is to lead."""
    for who, move in (("ann", "bid 6 hearts"), ("bob", "pass"), ("cat", "pass"), ("dan", "pass")):
        bidding.say(who, move)
    bidding.say("ann", "keep")
    return bidding
