from datetime import timedelta

import pytest

from tenpoint.events import room_changes
from tenpoint.incoming.grammar import read_line
from tenpoint.parsing.guests import Guest, read_guests
from tests.support.chat import ROOM, address

GRAN, GUEST, ELSEWHERE = "gran@example.org", "@gus:elsewhere.org", "!other:example.org"


def test_a_room_keeps_its_game_and_new_starts_from_it(chat):
    assert "no game of its own" in chat.say("ann", "!house").room
    assert "Game to 32" in chat.say("ann", "!House: Common, target 32, fast").room
    chat.start()
    assert "Common 10-Point Pitch" in chat.say(GUEST, "!house").room
    assert "Game to 32, 4 hands at once" in chat.say("bob", "!new").room
    assert chat.table().rules.scoring == "taken"
    assert "game to 52" in chat.say("bob", "!new", room=ELSEWHERE).to(ELSEWHERE)
    assert "game to 52" in chat.say("ann", "!house off").room


@pytest.mark.parametrize(
    ("typed", "game", "target", "deals"),
    [
        ("target 21", "common", 21, 0),
        ("deals 4", "common", 52, 4),
        ("setback", "setback", 11, 0),
        ("standard", "standard", 52, 0),
        ("players 5", "five-handed", 42, 0),
    ],
)
def test_what_is_typed_after_new_comes_before_the_house(chat, typed, game, target, deals):
    chat.say("ann", "!house common target 32 hints off")
    chat.say("ann", f"!new {typed}")
    options = chat.table().options
    assert (options.game, options.rules.target, options.rules.deals) == (game, target, deals)
    assert not options.hints


@pytest.mark.parametrize(
    ("who", "typed", "told"),
    [
        (GUEST, "setback", "given you permission"),
        ("ann", "targit 9", "Did you mean “target”"),
        ("ann", "common players 3", "nearest game that works is “!house"),
        ("ann", "easy", "fill easy"),
    ],
)
def test_a_refused_house_leaves_the_old_one(chat, who, typed, told):
    chat.say("ann", "!house target 32")
    assert told in chat.say(who, f"!house {typed}").room
    assert "game to 32" in chat.say("ann", "!house").room


def test_the_house_follows_a_room_upgrade(chat):
    chat.say("ann", "!house setback")
    chat.act(room_changes.room_replaced, ROOM, ELSEWHERE)
    assert "Setback" in chat.say("ann", "!house", room=ELSEWHERE).to(ELSEWHERE)


@pytest.mark.parametrize(
    ("typed", "guests", "unused"),
    [
        ("a@x.org as Gran with Ann", [("a@x.org", "Gran", "Ann")], []),
        ("A@X.org WITH ann, AS “Aunt May”.", [("a@x.org", "Aunt May", "ann")], []),
        ("a@x.org with @ann:x.org", [("a@x.org", None, "@ann:x.org")], []),
        ("a@x.org as A and b@x.org as B", [("a@x.org", "A", None), ("b@x.org", "B", None)], []),
        ("<a@x.org> as well, please", [("a@x.org", None, None)], []),
        ("https://matrix.to/#/@a:x.org as A", [("@a:x.org", "A", None)], []),
        ("https://matrix.to/#/%40a%3Ax.org?via=x.org", [("@a:x.org", None, None)], []),
        ("dear a@x.org now", [("a@x.org", None, None)], ["dear", "now"]),
    ],
)
def test_guests_as_people_write_them(typed, guests, unused):
    assert read_guests(typed) == ([Guest(*guest) for guest in guests], unused)


def test_a_guest_is_named_and_seated_as_asked(chat):
    chat.say("ann", "!new")
    chat.say("bob", "join")
    chat.say("cat", "join")
    reply = chat.say("ann", "!invite m.smith@example.org as Gran with Ann")
    assert "Gran is invited, and a seat is held opposite Ann" in reply.room
    assert "Ann & Gran against Bob & Cat" in chat.dm("m.smith@example.org", "yes").room


def test_a_host_names_a_known_player_at_that_table_alone(chat):
    chat.dm("bob", "help")
    chat.say("ann", "!new\ninvite @bob:example.org as Bobby")
    assert "Bobby sits down" in chat.dm("bob", "yes").room
    assert "Bobby" not in chat.dm("bob", "settings").to("bob")


@pytest.mark.parametrize(
    ("typed", "told"),
    [("with Zed", "Nobody at this table"), ("as", "couldn't read whom"), (f"as {'x' * 33}", "32")],
)
def test_an_invitation_that_cannot_be_as_asked_is_not_sent(chat, typed, told):
    chat.say("ann", "!new")
    reply = chat.say("ann", f"!invite {GRAN} {typed}")
    assert told in reply.room and not reply.to(GRAN)


def test_a_new_limit_counts_from_the_next_turn(chat):
    chat.four("limit 3d")
    assert "Only whoever opened" in chat.say("bob", "!limit 1h").room
    assert "to 1 hour a turn" in chat.say("ann", "!limit 1h").room
    chat.wait("71h")
    assert chat.moves() == []
    chat.say("ann", "pass")
    assert "Time is up for Bob" in chat.wait("61m").room
    assert "turned off the turn limit" in chat.dm("ann", "Limit OFF").room
    assert "no turn limit" in chat.say("cat", "!limit").room
    assert "from 1 minute" in chat.say("ann", "!limit 90d").room


@pytest.fixture
def dropped_out(chat):
    """Bob has not answered for three days."""
    chat.four("limit off target 1")
    chat.say("ann", "pass")
    chat.wait("73h")
    return chat


def test_a_silent_player_is_replaced_and_everyone_is_told(dropped_out):
    assert "Only whoever opened" in dropped_out.say("cat", "!replace bob").room
    reply = dropped_out.say("ann", f"!replace bob with {GRAN} as Nana")
    assert "Ann has replaced Bob" in reply.room and "freed your seat" in reply.to("bob")
    took_over = dropped_out.dm(GRAN, "yes")
    assert "Nana takes over" in took_over.room and "Your hand:" in took_over.to(GRAN)
    first = len(dropped_out.log)
    dropped_out.play_out()
    assert address("bob") not in [told.to for told in dropped_out.log[first:]]


def test_a_player_is_warned_before_they_can_be_replaced(chat):
    chat.four("limit off")
    chat.say("ann", "pass")
    chat.dm("bob", "snooze 7d")
    assert not chat.wait("59h").to("bob")
    warned = chat.wait("2h")
    assert "by Thu 4 Mar, 12:00 UTC, your seat can be given" in warned.to("bob")
    assert warned.buzzed == [address("bob")]
    assert "replaced from Thu 4 Mar, 12:00" in chat.say("ann", "!replace Bob").room
    chat.wait("12h")
    assert "has replaced Bob" in chat.say("ann", "!replace Bob").room


def test_a_player_who_has_moved_is_not_replaced(dropped_out):
    dropped_out.dm("bob", "pass")
    assert "isn't waiting for Bob" in dropped_out.say("ann", "!replace Bob").room


@pytest.mark.parametrize("trick", ["status", "away for 2 days\nback", "stop\nback", "quiet 0-12"])
def test_only_a_move_keeps_the_seat(dropped_out, trick):
    dropped_out.dm("bob", trick)
    assert "has replaced Bob" in dropped_out.say("ann", "!replace Bob").room


def test_nobody_is_replaced_for_the_openers_own_delay(chat):
    chat.four("limit off")
    chat.wait("10d")
    assert "isn't waiting for Bob" in chat.say("ann", "!replace Bob").room
    chat.say("ann", "pass")
    assert "has not waited three days" in chat.say("ann", "!replace Bob").room


@pytest.mark.parametrize(
    ("who", "command", "why"),
    [("bob", "away for 20 days", "Bob is away"), ("ann", "pause", "“!resume” starts them")],
)
def test_time_away_or_in_a_pause_is_no_reason_to_replace(chat, who, command, why):
    chat.four("limit off")
    chat.say("ann", "pass")
    chat.dm(who, command)
    chat.wait("10d")
    assert why in chat.say("ann", "!replace Bob").room


def test_a_table_that_has_fallen_asleep_waiting_can_replace(dropped_out):
    assert "going to sleep" in dropped_out.wait("14d").room
    assert "has replaced Bob" in dropped_out.say("ann", "!replace Bob").room


@pytest.mark.parametrize("limit", ["3d", "2d", "1d", "1h"])
def test_missed_turns_add_up_to_three_days(chat, limit):
    chat.four(f"limit {limit} target 200")
    for hour in range(1, 74):
        while chat.on_turn() != "bob" and not chat.table().seats[1].attendance.covered:
            chat.step()
        chat.wait(timedelta(hours=1))
        if hour == 71:
            assert "has replaced" not in chat.say("ann", "!replace Bob").room
    assert any("given to someone else" in told.text for told in chat.log)
    assert "has replaced Bob" in chat.say("ann", "!replace Bob").room


def test_someone_who_is_back_after_a_missed_turn_gets_the_chance_to_move(chat):
    chat.four("target 200")
    chat.say("ann", "pass")
    chat.wait("73h")
    chat.dm("bob", "back")
    while chat.on_turn() != "bob":
        prompted = chat.step()
    assert "your seat can be given" in prompted.to("bob") + chat.wait("11h").to("bob")
    assert "can be replaced from" in chat.say("ann", "!replace Bob").room
    chat.wait("2h")
    assert "has replaced Bob" in chat.say("ann", "!replace Bob").room
    assert "“maple join” gets it back" in chat.dm("bob", "back").to("bob")


def test_our_own_outage_is_not_their_silence(chat):
    chat.four("limit off")
    chat.say("ann", "pass")
    chat.hear()
    chat.office.hearing.lost("matrix")
    chat.wait("4d")
    chat.hear()
    assert "has not waited three days" in chat.say("ann", "!replace Bob").room


def test_nobody_is_replaced_by_someone_who_has_seen_other_cards(dropped_out):
    dropped_out.say("cat", "!leave")
    assert "cards of two seats" in dropped_out.say("ann", "!replace Bob with @cat:example.org").room
    assert dropped_out.table().names[1] == "Bob"


def test_an_opener_who_drops_out_can_be_replaced_by_anyone_at_the_table(chat):
    chat.four("limit off")
    chat.wait("73h")
    assert "Only whoever opened" in chat.say("eve", "!replace Ann").room
    replaced = chat.say("cat", "!replace Ann with a robot").room
    assert "Cat has replaced Ann" in replaced and "Bob takes over running this table" in replaced
    assert "to 1 hour a turn" in chat.say("bob", "!limit 1h").room


def test_someone_who_was_replaced_can_be_invited_back_by_name(dropped_out):
    dropped_out.say("ann", "!replace Bob")
    assert "A seat is held for you" in dropped_out.say("ann", "!invite Bob").to("bob")
    assert "Bob takes over from" in dropped_out.dm("bob", "yes").room


def test_three_swaps_go_through_all_the_partnerships(chat):
    chat.four("target 1")
    partners = []
    for host in ("ann", "bob", "cat"):
        chat.play_out()
        chat.say(host, "!rematch swap")
        for who in {"ann", "bob", "cat", "dan"} - {host}:
            chat.say(who, "!rematch")
        partners.append(chat.table().partner_name(chat.table().seat_of(address("ann"))))
    assert partners == ["Bob", "Dan", "Cat"]


def test_a_rematchs_invitation_names_the_new_partners(chat):
    chat.four("target 1")
    chat.play_out()
    told = chat.say("ann", "!rematch swap").to("bob")
    assert "Ann invites you to a rematch: Ann & Bob against Dan & Cat." in told


@pytest.mark.parametrize("opening", ["new\ninvite", "league new Winter\nleague add"])
def test_an_invitation_made_in_the_room_can_be_answered_there_for_a_while(chat, opening):
    chat.say("ann", f"!{opening} @bob:example.org, @cat:example.org")
    assert chat.say("bob", "Yes").room.startswith(("Bob sits down", "Bob is in Winter"))
    chat.wait("16m")
    assert not chat.say("cat", "yes").told


def test_an_invitation_does_not_let_talk_in_the_room_confirm_forget_me(chat):
    chat.dm("bob", "forget me")
    chat.say("ann", "!new\ninvite @bob:example.org\nunseat Bob")
    assert "too late to answer about your seat" in chat.say("bob", "yes").room


def test_a_swap_does_not_pass_for_a_rematch_that_is_on_offer(chat):
    chat.four("target 1")
    chat.play_out()
    chat.say("ann", "!rematch")
    assert "other partners is on offer" in chat.say("bob", "!rematch swap").room


def test_past_lists_the_rooms_games_newest_first(chat):
    assert "No game has been finished" in chat.say("ann", "!past").room
    chat.four("target 1")
    chat.say("bob", "!resign")
    chat.say("dan", "!yes")
    chat.wait("1d")
    chat.say("eve", "!solo club target 1")
    chat.play_out()
    chat.dm("eve", "solo club target 1")
    chat.play_out()
    newest, oldest = chat.say("fay", "!past").room.splitlines()
    assert newest.startswith("2 Mar, maple:") and "Eve & Otto" in newest
    assert oldest == "1 Mar, maple: Ann & Cat beat Bob & Dan by resignation"
    assert len(chat.dm("eve", "past").to("eve").splitlines()) == 2
    assert "goes further back" in chat.say("fay", "!past 1").room


def test_stats_of_another_show_only_games_in_a_room_that_is_shared(chat):
    chat.say("ann", f"!new target 1\ninvite {GRAN}")
    chat.dm(GRAN, "yes")
    chat.say("ann", "fill club")
    chat.play_out()
    for room in (ROOM, ELSEWHERE, None):
        chat.say("bob", "!solo club target 1", room=room)
        chat.play_out()
    assert "of 3 games" in chat.say("bob", "!stats").room
    assert "of 1 game." in chat.say("eve", "!stats BOB").room
    assert "of 1 game." in chat.dm(GRAN, "stats Bob").to(GRAN)
    assert "Nobody called" in chat.dm("fay", "stats @bob:example.org").to("fay")


def test_someone_who_leaves_keeps_the_result_and_the_game_still_counts(chat):
    chat.four("target 1")
    chat.say("bob", "!leave")
    chat.say("dan", "!resign")
    assert "Games among people: Bob has won 0 of 1" in chat.dm("bob", "stats").to("bob")
    assert "Games among people: Ann has won 1 of 1" in chat.dm("ann", "stats").to("ann")
    assert "Ann & Cat beat Bob & Dan" in chat.say("ann", "!past").room


def test_a_leaver_and_their_successor_are_both_rated_and_nobody_crosses_over(chat):
    chat.four("target 52")
    chat.say("bob", "!leave")
    chat.say("eve", "join")
    chat.say("cat", "!leave")
    while not chat.table().sheet:
        chat.step()
    chat.say("eve", "!leave")
    chat.say("fay", "maple join")
    chat.say("bob", "!join")
    chat.say("dan", "!resign")
    chat.dm("fay", "yes")
    leaders = chat.say("ann", "!leaders").room.splitlines()
    won = {line.split()[1].rstrip(":"): line.endswith("won 1 of 1") for line in leaders[1:-2]}
    assert [name for name in sorted(won) if won[name]] == ["Ann", "Cat"] and len(won) == 6


def test_two_new_guests_can_be_invited_as_partners_and_a_known_one_by_name(chat):
    chat.say("bob", "!solo club")
    chat.say("ann", f"!new\ninvite {GRAN} with pop@example.org\ninvite bob with me")
    guests = [seat.guest.name if seat.guest else "" for seat in chat.table().seats]
    assert guests[2] == "Bob" and {guests[1], guests[3]} == {"Gran", "Pop"}


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Challenge accepted, I bid 7", "bid 7"),
        ("House is cold, I pass", "pass"),
        ("House is cold. Pass.", "pass"),
        ("House full of kids, bid 7", "bid 7"),
        ("Stats look bad, I pass", "pass"),
    ],
)
def test_talk_that_begins_like_a_command_still_makes_its_move(chat, typed, move):
    chat.four()
    chat.dm("ann", typed)
    assert chat.moves() == [move]


@pytest.mark.parametrize(
    "typed",
    ["house", "house setback, min bid 3", "stats", "stats Bob", "limit 1d", "replace Bob", "league",
     "league join", "league remove Bob", "challenge", "challenge join", "challenge 4", "standings"],
)  # fmt: skip
@pytest.mark.parametrize("ending", [" please", ", thanks!", " 👍"])
def test_manners_change_no_command(typed, ending):
    [plain], [polite] = read_line(typed), read_line(typed + ending)
    assert (polite.name, polite.value) == (typed.split()[0], plain.value)


def test_the_score_sheet_keeps_a_leavers_bids_in_their_name(chat):
    chat.four()
    chat.say("ann", "bid 10")
    while not chat.table().sheet:
        chat.step()
    chat.say("ann", "!leave")
    assert "Hand 1: Ann bid 10" in chat.say("bob", "!history").room


def test_a_mail_player_can_see_the_house_and_not_set_it(chat):
    chat.say("ann", f"!house setback\nnew\ninvite {GRAN}")
    assert "say that there" in chat.dm(GRAN, "house").to(GRAN)
    chat.dm(GRAN, "yes")
    assert "play:\nSetback" in chat.dm(GRAN, "house").to(GRAN)
    assert "say that there" in chat.dm(GRAN, "house smear").to(GRAN)
