"""What the shape of the stored records and of a player's view guarantees."""

from datetime import timedelta

from tenpoint.events.room_changes import room_lost, room_muted, room_unmuted
from tenpoint.views.player import own_hand, player_view
from tests.support.chat import ROOM, Chat, address


def view_of_first_seat(hands, stock):
    chat = Chat()
    chat.four(hands=hands, stock=stock)
    with chat.uow.begin() as (tx, _):
        (table,) = tx.repo.tables_in(ROOM)
        return player_view(tx, table, 0, [own_hand(tx, table, table.deals[0], 0)])


def test_a_view_is_the_same_whatever_the_other_seats_hold():
    own = "AH KH 2H AS KS QS JS 10S 9S"
    one = view_of_first_seat([own, "QH JH", "HJ LJ", "3H"], "10H")
    other = view_of_first_seat([own, "10H 3H", "QH", "LJ JH"], "HJ")
    assert one == other and sorted(one.hands[0].cards) == sorted(own.split())


def test_a_person_keeps_their_seat_and_their_results_at_a_new_address(chat):
    chat.four("deals 1")
    chat.play_out()
    chat.four()
    cards = chat.dm("ann", "hand").to("ann").splitlines()[1]
    with chat.uow.begin() as (tx, _):
        tx.repo.person_at(address("ann")).address = address("annie")
    assert cards in chat.dm("annie", "hand").to("annie")
    assert "of 1 game" in chat.dm("annie", "stats").to("annie")
    chat.dm("annie", "bid 7")
    assert chat.moves() == ["bid 7"]
    assert "not at a table" in chat.dm("ann", "hand").to("ann")


def test_a_table_that_opens_in_a_muted_room_is_played_in_private_from_the_start(chat):
    chat.four()
    chat.act(room_muted, ROOM)
    opened = chat.say("eve", "!new")
    assert "is open" in opened.to("eve") and not opened.room
    assert "not allowed to speak" in opened.to("eve")
    assert chat.act(room_unmuted, ROOM).room.count("carries on here") == 2


def test_a_time_that_is_typed_and_shown_after_the_clock_stepped_back_is_the_systems(chat):
    chat.four()
    chat.now -= timedelta(hours=5)
    assert "until Mon 1 Mar, 20:00 UTC" in chat.dm("ann", "snooze until 8pm").to("ann")
    assert "snooze: until Mon 1 Mar, 20:00 UTC" in chat.dm("ann", "settings").to("ann")
    assert chat.uow.clock.ahead > timedelta(hours=4)


def test_a_lost_room_is_used_again_once_its_state_shows_that_we_may_speak(chat):
    chat.say("ann", "!league new Winter")
    chat.act(room_lost, ROOM)
    chat.act(room_unmuted, ROOM)
    assert "Winter" in chat.wait("31d").room
