"""What the operator's commands do to games, as a second process beside a `Chat`'s daemon."""

import logging
from contextlib import closing
from datetime import timedelta
from unittest.mock import patch

import pytest

from tenpoint.events import failed_sends
from tenpoint.mail import bounces
from tenpoint.operating import admin, people, people_report
from tenpoint.problem import Problem
from tenpoint.runtime.unit_of_work import UnitOfWork
from tenpoint.store.database import Database
from tenpoint.store.wiping import Wiper
from tests.support.chat import FOUR, ROOM, Chat, address
from tests.support.club import GRAN, league_of

ANN, BOB = address("ann"), address("bob")


def run(chat, command, *args):
    """Returns what the operator is told, and then what the players are."""
    said = command(UnitOfWork(chat.database, chat.policy, lambda: chat.now, is_daemon=False), *args)
    chat.uow.pick_up_changes()
    return "\n".join(said) if isinstance(said, list) else said, chat.wait("1s")


def test_after_a_ban_a_robot_moves_and_the_others_clocks_run(chat, caplog):
    caplog.set_level(logging.INFO)
    chat.four()
    said, told = run(chat, people.ban, " @Ann:example.org")
    assert said == f"Banned {ANN}. Seats freed: 1." and "has banned you" in told.to("ann")
    assert "has removed Ann" in told.room and "Your turn to bid" in told.to("bob")
    assert caplog.text.count("is banned by the operator") == 1 and ANN not in caplog.text
    assert "Reminder" in chat.wait("13h").to("bob")


def test_a_ban_of_someone_not_on_turn_does_not_stop_the_tables_clock(chat):
    chat.four()
    run(chat, people.ban, BOB)
    assert "Reminder" in chat.wait("13h").to("ann")


def test_the_bot_ignores_someone_who_is_banned_until_that_is_lifted(chat):
    chat.four()
    run(chat, people.ban, BOB)
    for room, text in [
        (ROOM, "join"),
        (ROOM, "!new"),
        (None, "back"),
        (None, "eh?"),
        (None, "forget me\nyes"),
    ]:
        assert not chat.say("bob", text, room).told
    assert not any(chat.dm("bob", "web\n" * 9).told for _ in range(3))
    assert "doesn't let me write" in chat.say("ann", f"!invite {BOB}").room
    assert (
        f"{BOB}  Bob" in (listed := run(chat, people_report.describe_everyone)[0])
        and "banned" in listed
    )
    run(chat, people.lift_ban, BOB)
    chat.wait("2m")
    assert "Bob takes over" in chat.say("bob", "join").room


def test_a_ban_takes_an_organiser_out_of_a_league_and_a_challenge(chat):
    league_of(chat, (*FOUR, "eve"), "Winter deals 1")
    chat.say("ann", "!challenge 1 club\nchallenge join")
    told = run(chat, people.ban, ANN)[1].room
    assert "removed Ann from Winter" in told and "removed Ann from the challenge" in told
    assert "has extended" in chat.say("bob", "!league extend 1d").room
    assert not chat.wait("40d").to("ann")


def test_an_address_can_be_banned_before_it_writes_and_erasing_keeps_the_ban(chat):
    said, told = run(chat, people.ban, BOB)
    assert "never written" in said and not told.told
    assert "kept, for its ban" in run(chat, people.erase, BOB)[0]
    assert not chat.say("bob", "!new").told


def test_erasing_does_what_forget_me_does(chat):
    chat.four("target 8")
    chat.play_out()
    chat.four()
    told = run(chat, people.erase, ANN)[1]
    assert "You are forgotten" in told.to("ann") and "A former player has left" in told.room
    assert (
        "Ann" not in chat.say("bob", "!past").room + run(chat, people_report.describe_everyone)[0]
    )


def test_someone_whose_mail_bounced_is_moved_and_plays_their_own_cards_again(chat):
    chat.say("ann", f"!new\ninvite {GRAN} as Gran\nfill club")
    chat.dm(GRAN, "yes")
    chat.wait("1m")
    chat.act(failed_sends.bounced, GRAN, "5.1.1 gone\x1b[2J\nfor good")
    chat.act(bounces.bounced, GRAN, bounces.Bounce.NO_SUCH_ADDRESS)
    shown = run(chat, people_report.describe, GRAN)[0]
    assert "mail bounced, so none is sent" in shown and "UTC: 5.1.1 gone[2J for good" in shown
    said, told = run(chat, people.move, GRAN, "@gran:elsewhere.org")
    assert "add it to matrix.allow" in said and not told.to(GRAN)
    assert "Your hand:" in told.to("@gran:elsewhere.org") and "plays on Matrix" in told.room
    assert not any(seat.attendance.covered for seat in chat.table().seats)


def test_one_person_is_shown_with_what_waits_for_them(chat):
    chat.four()
    chat.say("cat", "!resign")
    chat.dm("ann", "quiet 10-15")
    chat.wait("90m")
    shown = run(chat, people_report.describe, ANN)[0]
    assert f"Table maple  {ROOM}  waits for them to bid for 1.5h" in shown
    assert "Has yet to answer: resign maple" in shown and "Quiet hours until" in shown
    assert "has not been connected to matrix since 2027-03-01 12:00 UTC" in shown


@pytest.mark.parametrize(
    ("command", "args", "told"),
    [
        (people_report.describe, ["@anne:example.org"], f"did you mean {ANN}"),
        (people.ban, ["nobody"], "`tenpoint people` lists everyone"),
        (people.lift_ban, [ANN], "is not banned"),
        (people.move, [ANN, BOB], "games or invitations of its own"),
        (people.move, [ANN, ANN], "their address already"),
        (people.move, [ANN, "ann"], "ann is not an address"),
        (people_report.describe, ["ANN"], f"did you mean {ANN}"),
        (people_report.describe, ["zed@elsewhere.org"], "is not on mail.allow"),
        (admin.announce, [" \n"], "from 1 to 1000"),
        (admin.announce, ["x" * 1001], "from 1 to 1000"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(chat, command, args, told):
    chat.four()
    with pytest.raises(Problem, match=told):
        run(chat, command, *args)
    assert not chat.wait("1s").told and chat.table().people[0] == ANN


def test_an_announcement_reaches_each_room_and_player_once(chat):
    league_of(chat, (*FOUR, GRAN), "Winter")
    chat.four()
    chat.say("ann", "!new", "!other:example.org")
    chat.dm("eve", "help")
    chat.dm("dan", "stop")
    chat.dm("cat", "quiet 10-15")
    chat.wait("20m")
    said, told = run(chat, admin.announce, "Down on\nSunday")
    assert said == (2, 4) and not told.to("cat")
    heard = [
        it.to
        for it in told.told + chat.wait(timedelta(hours=3)).told
        if "Down on Sunday" in it.text
    ]
    assert sorted(heard) == sorted([ROOM, "!other:example.org", GRAN, *map(address, FOUR[:3])])


@pytest.mark.parametrize("action", [(people.erase,), (people.move, GRAN)])
def test_nobody_is_erased_or_moved_while_their_move_waits_for_a_robot(chat, action):
    chat.rigged(lambda: chat.dm("ann", "solo club"))
    for text in ("bid 10", "trump hearts"):
        chat.dealer.receive(chat.message("ann", text))
    with pytest.raises(Problem, match="has yet to act on a message"):
        run(chat, action[0], ANN, *action[1:])
    chat.settle()
    assert "trump H" in chat.moves()


def test_no_question_of_either_address_outlives_a_move_but_those_of_other_players(chat):
    chat.four()
    chat.dm("annie", "forget me")
    chat.unreachable.add(ANN)
    chat.dm("ann", "forget me")
    assert "erases" not in run(chat, people.move, ANN, address("annie"))[1].to("annie")
    chat.dm("annie", "yes")
    assert chat.table().people[0] == address("annie")


def test_what_someone_said_is_not_passed_on_after_their_ban(chat):
    chat.say("ann", f"!new\ninvite {GRAN}")
    chat.dm(GRAN, "yes")
    chat.say("bob", "join")
    chat.say("bob", "!say Something rude")
    chat.say("ann", "!say Something kind")
    told = run(chat, people.ban, BOB)[1].to(GRAN) + chat.wait("4h").to(GRAN)
    assert "kind" in told and "rude" not in told


def test_the_daemon_wipes_the_files_if_the_command_could_not(tmp_path):
    chat = Chat(f"sqlite:///{tmp_path}/db")
    chat.dm("zelphine", "solo club")
    chat.unreachable.add(address("zelphine"))
    with (
        closing(Database(f"sqlite:///{tmp_path}/db")) as second,
        patch.object(Wiper, "wipe_if_due"),
    ):
        uow = UnitOfWork(second, chat.policy, lambda: chat.now, is_daemon=False)
        people.erase(uow, address("zelphine"))
    chat.uow.pick_up_changes()
    assert not any(b"Zelphine" in path.read_bytes() for path in tmp_path.iterdir())


def test_the_list_of_tables_says_in_words_what_each_waits_for(chat):
    chat.say("eve", "!new\n!invite gran@example.org")
    (lobby,) = admin.describe_tables(chat.uow)
    assert lobby.endswith("waits for gran@example.org, anyone (free seats: 2)")
    chat.say("eve", "!cancel")
    chat.four()
    chat.play_until("trump")
    assert "to name trump for 0.0h" in admin.describe_tables(chat.uow)[-1]
