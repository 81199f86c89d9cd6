import json
import re
from datetime import timedelta

import pytest

from tenpoint.letters.contents import Letter
from tenpoint.matrix import composing
from tenpoint.model.notices import note
from tenpoint.operating import admin
from tenpoint.pitch.audit import audit
from tenpoint.pitch.record import read_record, replay
from tenpoint.render.wording import Reader
from tenpoint.robots import levels
from tests.support.chat import ROOM, WORDING, address
from tests.support.club import GRAN
from tests.support.prompts import cards_in


def enter(chat, who):
    """Returns the name of their table."""
    chat.say(who, "challenge join")
    return chat.table().name


def try_of(chat, who):
    name = enter(chat, who)
    chat.play_out(name)
    return chat.table(name)


@pytest.fixture
def offered(chat):
    chat.say("ann", "!challenge 2 club")
    return chat


@pytest.mark.parametrize("terms", ["2", "3 fast easy", "2 setback club", "4 fourteen club"])
@pytest.mark.slow
def test_the_same_moves_get_the_same_answers(chat, terms):
    chat.expert_challenges = terms == "2"
    chat.say("ann", f"!challenge {terms}")
    chat.dm("bob", "autoplay off")
    first, second = try_of(chat, "ann"), enter(chat, "bob")
    while deals := chat.table(second).open_deals:
        deal = next(deal for deal in deals if deal.turns)
        _, move = first.deals[deal.number].moves[len(deal.moves)]
        chat.dm("bob", f"{first.hand_name(deal)} {move}")
    played = [(deal.deck, deal.dealer, deal.moves) for deal in chat.table(second).deals]
    assert played == [(deal.deck, deal.dealer, deal.moves) for deal in first.deals]
    assert len(played) == int(terms[0])


def test_each_hand_starts_from_nothing_with_no_moon(chat, monkeypatch):
    seen, choose = set(), levels.choose

    def watched(view, scores, level, seed, *, scored, may_moon):
        seen.add((scores, scored))
        return choose(view, scores, "club", seed)

    monkeypatch.setattr(levels, "choose", watched)
    chat.say("ann", "!house target 1 moon on\nchallenge 6")
    name = enter(chat, "bob")
    assert "moon" in chat.dm("bob", "bid moon").to("bob") and not chat.table().deals[0].steps_of(0)
    chat.play_out(name)
    sheet = chat.table(name).sheet
    assert seen == {((0, 0), 0)} and len(sheet) == 6
    assert all(abs(score) <= 10 for line in sheet for score in line.scores)


def test_nothing_gives_the_cards_away_until_it_closes(offered):
    chat, first = offered, len(offered.log)
    name = enter(chat, "bob")
    chat.step(name)
    for command in ("hint", "undo", "review", "narrate moves", "say hello", "rules", "status"):
        chat.dm("bob", command)
    assert "no hints and no undo" in chat.dm("bob", "hint").to("bob")
    assert "no robot plays" in chat.dm("bob", "auto hand").to("bob")
    chat.play_out(name)
    for command in ("review 1", "export"):
        assert "once it has closed" in chat.dm("bob", command).to("bob")
    for command in ("review", "export", "history", "last", "past", "stats Bob", "challenge"):
        chat.say("cat", f"!{command}")
    assert "no rematch" in chat.dm("bob", "rematch").to("bob")
    enter(chat, "cat")
    chat.dm("cat", "challenge leave")
    enter(chat, "dan")
    admin.end_table_or_contest(chat.uow, chat.table().name)
    chat.settle()
    seed, told = chat.table(name).seeds.first, chat.log[first:]
    assert not any(seed in each.text for each in told)
    in_room = "\n".join(each.text for each in told if each.to == ROOM)
    assert not re.search(r"[♠♥♦♣]|[-+]\d", in_room)

    assert seed in chat.wait("25h").room
    assert "in review" in chat.dm("bob", "review 2").to("bob")
    record = chat.dm("bob", "export").told[0].letter.notes[0].facts["record"]
    record = read_record(json.dumps(record))
    assert audit(record, replay(record)) in chat.log[0].text


def test_a_try_can_be_looked_back_on_after_other_games(offered):
    assert "None of your recent games" in offered.dm("bob", "challenge review").to("bob")
    mine = try_of(offered, "bob")
    for command in ("challenge review 1", "challenge export"):
        assert "once it has closed" in offered.dm("bob", command).to("bob")
    offered.wait("25h")
    offered.dm("bob", "solo club target 1")
    offered.play_out()
    offered.say("ann", "!challenge 1 club")
    enter(offered, "bob")
    assert "Hand 2 in review" in offered.dm("bob", "Review the challenge").to("bob")
    record = offered.dm("bob", "challenge export").told[0].letter.notes[0].facts["record"]
    assert record["shuffle"]["seed"] == mine.seeds.first


def test_no_robot_plays_for_an_entrant_who_is_silent_or_away(offered):
    tables = [enter(offered, who) for who in ("bob", "cat", "dan")]
    offered.dm("cat", "away for 5 days")
    offered.dm("dan", "stop")
    told = offered.wait("73h")
    assert "hands left to play" in told.to("bob") and "Bob played 0 of 2" in told.room
    assert not any(offered.table(name).deals[0].steps_of(0) for name in tables)


def test_nobody_gets_a_second_try_even_after_being_forgotten(offered):
    enter(offered, "bob")
    assert "playing the challenge" in offered.say("bob", "challenge join").room
    assert "give it up for good" in offered.dm("bob", "leave").to("bob")
    assert "in private, at table" in offered.say("bob", "!pass").room
    offered.dm("bob", "Leave the challenge, please")
    assert "second try" in offered.say("bob", "challenge join").room
    offered.dm("bob", "forget me")
    offered.dm("bob", "yes")
    offered.say("ann", "!challenge add @bob:example.org")
    for again in (offered.say("bob", "challenge join"), offered.dm("bob", "yes")):
        (told,) = again.told
        assert "second try" in told.text
    assert "Bob" not in offered.wait("4d").room


def test_the_room_sees_the_ranking_the_expert_and_where_people_differed(offered):
    offered.say("ann", f"!challenge add {GRAN} as Nana")
    offered.dm(GRAN, "yes")
    name = offered.table().name
    while not offered.table(name).sheet:
        offered.step(name)
    offered.dm(GRAN, "bid 10")
    offered.play_out(name)
    nana, bob, cat = offered.table(name), try_of(offered, "bob"), try_of(offered, "cat")
    assert sum(nana.margins) < sum(bob.margins) == sum(cat.margins)
    assert not offered.wait("23h").told
    told = offered.wait("2h")
    best, worst = sum(bob.margins), sum(nana.margins)
    assert f"1. Bob {best:+}\n1. Cat {best:+}\n3. Nana {worst:+}\nThe expert, on" in told.room
    assert "differed most on hand 2" in told.room and "bid 10 in" in told.room
    holding = told.room.split("holding\n")[1].splitlines()[0]
    assert len(cards_in(holding)) == 9 and holding in told.to(GRAN) and not told.to("bob")
    assert offered.say("eve", "!challenge").room == told.room
    assert "No challenge is open" in offered.say("eve", "!challenge join").room
    assert "No game has been finished" in offered.dm("bob", "stats").to("bob")


def test_after_a_day_it_closes_as_soon_as_all_have_played(offered):
    name = enter(offered, "bob")
    assert "is over" not in offered.wait("30h").room
    offered.play_out(name)
    assert "is over" in offered.wait("1s").room


def test_an_outage_takes_no_time_from_a_challenge(offered):
    enter(offered, "bob")
    offered.hear()
    offered.now += timedelta(days=5)
    offered.start()
    offered.wait("1m")
    offered.hear()
    assert "is over" not in offered.wait("71h").room
    assert "is over" in offered.wait("2h").room


def test_a_weekly_challenge_has_new_cards_and_stops_when_nobody_plays(chat):
    chat.say("ann", f"!challenge weekly 1 club\nchallenge add {GRAN}")
    chat.dm(GRAN, "yes")
    first = chat.table()
    chat.play_out()
    assert "The next opens on Mon 8 Mar" in chat.wait("6d").room
    chat.start()
    chat.hear()
    told = chat.wait("25h")
    assert "This week's challenge is open: 1 hand" in told.room and "invited" in told.to(GRAN)
    assert chat.table().deals[0].deck != first.deals[0].deck
    later = chat.wait("60d")
    assert later.room.count("is open") == 3 and "deal no more" in later.room
    assert not later.to(GRAN)


def test_a_challenge_in_between_does_not_stop_the_weekly_one(chat):
    chat.say("ann", "!challenge 1 club")
    assert "open already" in chat.say("bob", "!challenge 2").room
    assert "each week" in chat.say("ann", "!challenge weekly").room
    chat.wait("5d")
    assert "A challenge is open: 2 hands" in chat.say("bob", "!challenge 2 club").room
    assert "is open" not in chat.wait("60h").room
    assert "weekly" not in chat.say("bob", "!challenge end\nyes").room
    assert "This week's challenge is open: 1 hand" in chat.wait("1h").room
    assert "no more weekly" in chat.say("ann", "!challenge weekly off").room
    assert "is open" not in chat.wait("20d").room


def test_only_its_organiser_ends_it_early(offered):
    enter(offered, "bob")
    assert "Only the organiser" in offered.say("bob", "!challenge end").room
    assert "challenge-" in admin.describe_tables(offered.uow)[-1]
    assert "End the challenge now?" in offered.say("ann", "!challenge end").room
    told = offered.say("ann", "yes")
    assert "is over" in told.room and "closed before you finished" in told.to(address("bob"))
    assert admin.describe_tables(offered.uow) == []


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Three Hands, club", "open: 3 hands"),
        ("new 1 deal setback", "open: 1 hand of Setback"),
        ("hands 2 club please", "open: 2 hands"),
        ("13", "1 to 12"),
        ("0", "1 to 12"),
        ("2, deals 3", "two different values"),
        ("4 hints on", "no choice of “hints”"),
        ("4 cutthroat", "four players in two pairs"),
        ("Bob", "I don't know the option “bob”"),
    ],
)
def test_terms_as_people_write_them(chat, typed, told):
    assert told in chat.say("ann", f"!challenge {typed}").room


def test_a_mail_player_at_the_rooms_table_hears_of_it_and_joins_by_reply(chat):
    chat.say("ann", f"!new\ninvite {GRAN}")
    chat.dm(GRAN, "yes")
    assert not chat.say("ann", "!challenge 1 club").to(GRAN)
    assert "A challenge of 1 hand is open" in chat.say("ann", "fill club").to(GRAN)
    assert "Gran takes the challenge" in chat.dm(GRAN, "challenge join").room
    stranger = "stranger@example.org"
    assert "can't find that challenge" in chat.dm(stranger, "challenge join").to(stranger)


def test_the_experts_table_ends_with_its_challenge(chat):
    chat.dealer.receive(chat.message("ann", "!challenge 12\nchallenge end\nyes", ROOM))
    assert not chat.open_tables()


def test_a_ranking_too_long_for_one_matrix_event_is_split():
    rows = [{"place": n, "name": f"Александр Кузнецов {n}", "total": 0} for n in range(1, 201)]
    facts = {"deals": 1, "unfinished": [], "par": 0, "widest": None, "next_at": None}
    told = note("challenge.ranking", rows=rows, seed="5eed", variant={}, **facts)
    parcel = composing.compose(WORDING, Letter([told]), Reader(in_room=True), [])
    parts = [parcel.content, *parcel.rest]
    assert "\n".join(part["body"] for part in parts) == WORDING.text([told], Reader(in_room=True))
    assert len(parts) > 1 and all(len(json.dumps(part)) * 4 / 3 < 60_000 for part in parts)
