"""Reminders, limits, quiet hours and absence, on a simulated clock that starts at noon UTC."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from tenpoint.events import room_changes
from tenpoint.model.notices import Refused
from tenpoint.model.quiet_hours import PlayerHours, after_running
from tenpoint.parsing import dates, time_zones
from tests.support.chat import ROOM, START, address

ANN = address("ann")


def hours(told):
    return round((told.at - START) / timedelta(hours=1))


def test_reminders_come_in_private_then_in_the_room_then_a_warning_then_a_robot(bidding):
    told = bidding.wait("73h").told
    buzzes = [(hours(t), t.to) for t in told if t.letter.buzz]
    assert buzzes == [(12, ANN), (36, ROOM), (60, ROOM), (72, address("bob"))]
    *reminders, timed_out = [t.text for t in told if t.to == ANN]
    assert all("Your hand:" in text and "Reminder" in text for text in reminders)
    assert "Last warning" in reminders[-1]
    assert (
        timed_out.startswith("Your time ran out at table maple")
        and "A robot moved for you" in timed_out
    )
    assert "Time is up for Ann" in bidding.last(ROOM).text and len(bidding.moves()) == 1


def test_an_outage_gives_one_reminder_and_counts_against_nobody(bidding):
    bidding.now += timedelta(days=30)
    bidding.start()
    assert not bidding.wait("1h").told, "nothing acts before waiting messages are read"
    bidding.hear()
    assert bidding.wait("1h").buzzed == [ANN]
    bidding.wait("70h")
    assert bidding.moves() == []
    bidding.wait("2h")
    assert len(bidding.moves()) == 1


def test_an_outage_of_mail_does_not_stop_the_clock_of_a_matrix_player(bidding):
    bidding.office.hearing.lost("mail")
    bidding.wait("73h")
    assert len(bidding.moves()) == 1


def test_someone_due_at_several_tables_gets_one_reminder(chat):
    chat.dm("ann", "solo club")
    chat.wait("2h")
    chat.dm("ann", "solo club")
    (reminder,) = chat.wait("20h").told
    assert "table maple" in reminder.text and "table birch" in reminder.text


def test_a_prompt_waits_for_the_end_of_quiet_hours_and_the_clock_stops_in_them(bidding):
    bidding.dm("bob", "timezone new york")
    bidding.dm("bob", "quiet 10pm-8am")
    bidding.wait("16h")  # 23:00 in New York
    assert not bidding.say("ann", "pass").to("bob")
    prompt = next(told for told in bidding.wait("10h").told if told.to == address("bob"))
    assert hours(prompt) == 25 and prompt.letter.buzz
    told = bidding.wait("6d").told
    quiet = PlayerHours(ZoneInfo("America/New_York"), (time(22), time(8)))
    for_bob = [t for t in told if t.to == address("bob") or address("bob") in t.letter.mentions]
    assert not any(quiet.is_quiet(t.at) for t in for_bob)
    assert "Sun 7 Mar, 10:00 EST" in for_bob[0].text  # Five days of 14 hours, and two hours more.


def test_someone_who_writes_in_their_quiet_hours_is_answered_without_a_buzz(bidding):
    bidding.dm("bob", "quiet 11-15")
    reply = bidding.say("ann", "pass")
    assert "Your turn to bid" in reply.to("bob") and not reply.buzzed


@pytest.mark.parametrize(("day", "quiet"), [((3, 27), 9), ((10, 30), 11), ((6, 1), 10)])
def test_quiet_hours_follow_the_wall_clock_when_it_changes(day, quiet):
    london = PlayerHours(ZoneInfo("Europe/London"), (time(22), time(8)))
    noon = datetime(2027, *day, 12, tzinfo=london.zone).astimezone(UTC)
    assert after_running(noon, timedelta(hours=12), london.spans(noon)) == noon + timedelta(
        hours=12 + quiet
    )


def test_remind_and_snooze_move_the_reminders_but_not_the_last_warning(bidding):
    bidding.dm("ann", "remind me every 2 hours")
    assert len(bidding.wait("5h").buzzed) == 2
    assert "No reminders until" in bidding.dm("ann", "snooze 5d").to("ann")
    reply = bidding.wait("60h")
    assert reply.buzzed == [ANN] and "Last warning" in reply.to("ann")


def test_a_nudge_is_rate_limited(bidding):
    assert "Bob asked me to nudge you" in bidding.say("bob", "!nudge").to("ann")
    again = bidding.say("cat", "!nudge")
    assert "nudged already" in again.room and not again.buzzed
    assert "nobody to nudge" in bidding.say("ann", "!nudge").room


def keep_others_playing(chat, until):
    for _ in range(400):
        if until():
            return
        if chat.on_turn() == "ann":
            chat.wait("6h")
        else:
            chat.step()
    raise AssertionError


def test_after_three_misses_a_robot_keeps_the_seat_until_back(chat):
    chat.four("limit 1d")
    keep_others_playing(chat, lambda: chat.table().seats[0].attendance.covered)
    assert sum("Time is up" in told.text for told in chat.log if told.to == ROOM) == 2
    assert "Send “back”" in chat.last("ann").text
    for _ in range(30):
        assert not chat.step().to("ann")
    assert "Your hand:" in chat.dm("ann", "back").to("ann")
    keep_others_playing(chat, lambda: chat.on_turn() == "ann")


def test_several_hands_that_wait_together_are_one_miss(chat):
    chat.four("hands 4 limit 1d")
    for who, move in (("dan", "z pass"), ("cat", "y pass"), ("dan", "y pass")):
        chat.wait("1h")
        chat.dm(who, move)
    assert len(chat.table().turns_of(0)) == 3
    chat.wait("25h")
    assert chat.table().seats[0].attendance.missed == 1


def test_a_solo_game_is_never_played_out_and_goes_to_sleep(chat):
    chat.dm("ann", "solo club limit 1h")
    before = chat.moves()
    assert "going to sleep" in chat.wait("15d").to("ann")
    assert not chat.wait("100d").told and chat.moves() == before
    chat.step()
    assert "Reminder" in chat.wait("13h").to("ann")


def test_a_table_that_everyone_has_abandoned_sleeps_unfinished(chat):
    chat.four("limit 1h")
    assert chat.wait("60d").room.count("going to sleep") == 1
    assert chat.table().outcome.winner is None and not chat.wait("60d").told


def test_away_brings_a_robot_until_the_day(bidding):
    reply = bidding.dm("ann", "away until 3 March")
    assert "Ann is away until Wed 3 Mar, 00:00 UTC" in reply.room and len(bidding.moves()) == 1
    assert not bidding.wait("35h").to("ann")
    assert "Ann is back" in bidding.wait("2h").room


def test_a_pause_stops_the_clocks_and_resume_starts_them_where_they_were(bidding):
    bidding.wait("71h")
    bidding.say("bob", "!pause")
    assert not bidding.wait("10d").told
    assert "Your turn to bid" in bidding.say("cat", "!resume").to("ann")
    bidding.wait("59m")
    assert bidding.moves() == []
    bidding.wait("2m")
    assert len(bidding.moves()) == 1


def test_stop_ends_all_messages_until_they_write_again(bidding):
    assert "robot stands in" in bidding.dm("ann", "stop").room
    assert not bidding.wait("5d").to("ann")
    assert "Your hand:" in bidding.dm("ann", "back").to("ann")


def back_at(typed):
    return dates.read_return(f"until {typed}").after(
        START, PlayerHours(ZoneInfo("UTC"), None), time()
    )


@pytest.mark.parametrize(
    "typed", ["3 Apr", "April 3rd", "3rd of april", "2027-04-03", "03-Apr-2027", "Sat 3 Apr"]
)
def test_a_date_can_be_spelt_in_many_ways(typed):
    assert back_at(typed) == datetime(2027, 4, 3, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("monday", (2027, 3, 8)),
        ("3 Jan", (2028, 1, 3)),
        ("25/3", (2027, 3, 25)),
        ("3/25", (2027, 3, 25)),
        ("25.3.", (2027, 3, 25)),
    ],
)
def test_a_date_is_the_next_that_fits(typed, day):
    assert back_at(typed) == datetime(*day, tzinfo=UTC)


def test_an_ambiguous_date_is_not_guessed(chat):
    assert "could be 5 Apr or 4 May" in chat.dm("ann", "away until 4/5").to("ann")


@pytest.mark.parametrize(
    "typed", ["22-8", "22:00 to 08:00", "10 p.m. – 8am", "2200-0800", "from 22.00 until 8"]
)
def test_hours_can_be_spelt_in_many_ways(typed):
    assert dates.read_hours(typed) == (time(22), time(8))


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("europe/london", "Europe/London"),
        ("New York", "America/New_York"),
        ("CST", "America/Chicago"),
        ("UTC+2", "Etc/GMT-2"),
    ],
)
def test_zones_can_be_spelt_in_many_ways(typed, zone):
    assert time_zones.read_zone(typed) == zone


@pytest.mark.parametrize(
    ("read", "typed"),
    [(time_zones.read_zone, "../../etc"), (dates.read_hours, "10-8"), (dates.read_hours, "25-8")],
)
def test_nonsense_is_refused(read, typed):
    with pytest.raises(Refused):
        read(typed)


def test_reminders_repeat_at_most_hourly(bidding):
    assert "then every hour" in bidding.dm("ann", "remind 1s").to("ann")
    assert len(bidding.wait("90m").buzzed) == 2


def test_a_move_after_stop_brings_the_reminders_back(chat):
    for text in ("solo club", "stop", "bid 10"):
        chat.dm("ann", text)
    assert "Reminder" in chat.wait("13h").to("ann")


def test_a_player_who_is_not_in_the_room_is_reminded_and_told_in_private(bidding):
    bidding.act(room_changes.left_room, ROOM, ANN)
    reply = bidding.wait("70h")
    assert reply.buzzed == [ANN] * 3 and reply.room.count("still waiting for Ann.") == 2
    bidding.say("bob", "!resign")
    assert "Game over" in bidding.say("dan", "!yes").to("ann")


def test_downtime_before_a_channel_has_ever_caught_up_counts_against_nobody(chat):
    chat.query(lambda db: db.exec_driver_sql("DELETE FROM memo"))
    chat.start()
    chat.say("ann", "!new")
    chat.now += timedelta(days=9)
    chat.start()
    chat.hear()
    assert not chat.wait("1d").told
