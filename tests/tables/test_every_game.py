"""What must work alike in each named game, and in some with odd house rules."""

import io
import re
from urllib.parse import unquote

import pytest
from PIL import Image

from tenpoint.model.notices import unbundled
from tenpoint.operating import admin
from tenpoint.pitch.audit import audit
from tenpoint.pitch.games import GAMES
from tenpoint.pitch.record import replay
from tenpoint.render.enclosures import enclosure_for
from tenpoint.render.wording import Reader
from tests.support.chat import WORDING, Chat
from tests.support.games import FIVE_HANDS
from tests.support.positions import SIX, exported, seated

ODD = ["fourteen plain jokers first", "points 7 players 5 moon 9", "smear players 6 min_bid 5"]
OTHERS = [*list(GAMES)[1:], *ODD]


@pytest.fixture(
    scope="module", params=[pytest.param(game, marks=pytest.mark.slow) for game in OTHERS]
)
def finished(request):
    """A short game, in which Ann has asked for everything at each step."""
    chat = Chat()
    chat.say("ann", f"!new {request.param} deals 2 hands 2")
    for who in SIX[1 : chat.table().rules.players]:
        chat.say(who, "join")
    chat.dm("ann", "pictures always")
    while chat.table().open_deals:
        chat.dm("ann", "status\nlast\nplayed\nscore\ngames\norders\nwhat's trump?")
        chat.step()
        chat.wait("1m")
    return chat


def test_no_note_is_worded_as_the_standard_game_for_want_of_its_variant(finished):
    variant = finished.table().variant
    for told in finished.log:
        for item in unbundled(told.letter.notes):
            stamped = item.model_copy(update={"facts": {"variant": variant} | item.facts})
            assert WORDING.say(stamped) == WORDING.say(item), item.what


def test_its_record_verifies_and_replays_to_the_same_scores(finished):
    record, table = exported(finished), finished.table()
    game = replay(record)
    assert (record["format"], game.rules, list(game.sheet)) == (2, table.rules, table.sheet)
    assert audit(record, game) == record["shuffle"]["hash"]


def test_its_history_and_ratings_count_everyone(finished):
    table = finished.table()
    sheet = finished.say("ann", "!history").room.splitlines()
    assert list(map(int, re.findall(r"-?\d+", sheet[-1].split("→")[1]))) == list(table.scores)
    leaders = finished.say("ann", "!leaders").room
    winners = table.teams[table.outcome.winner]
    assert sorted(re.findall(r"(\w+): rated \S+, won 1 of 1", leaders)) == sorted(winners)
    assert leaders.count("won 0 of 1") == table.rules.players - len(winners)
    assert f"has won {int('Ann' in winners)} of 1 game" in finished.dm("ann", "stats").to("ann")


def test_a_hand_is_reviewed_with_everyones_cards(finished):
    told = finished.dm("ann", "review 1").to("ann")
    assert all(name in told for name in finished.table().names[1:])
    assert re.search(r"\n\n(Your choice|You chose) to (bid|pass)", told)


def test_its_largest_hand_and_its_chart_are_drawn(finished):
    pictures = [enclosure_for(told.letter) for told in finished.log if told.letter.illustrate]
    hands = [picture for picture in pictures if picture and picture.kind == "hands"]
    largest = max(hands, key=lambda picture: max(len(hand.cards) for hand in picture.facts))
    chart = next(picture for picture in pictures if picture and picture.kind == "chart")
    for picture in (largest, chart):
        assert Image.open(io.BytesIO(picture.make()[0])).format == "PNG"


@pytest.mark.parametrize("game", OTHERS)
def test_the_early_bid_that_is_suggested_is_taken_and_the_operator_sees_every_score(chat, game):
    told = seated(chat, game).to("bob")
    suggested = re.search(r"a bid, like “(.*?)”", told)[1]
    assert chat.dm("bob", suggested).to("bob").startswith("Noted")
    assert f"“{suggested}”" in chat.dm("cat", "help").to("cat") + chat.dm("cat", "hand").to("cat")
    (line,) = admin.describe_tables(chat.uow)
    assert re.findall(r"\b0\b(?!\.)", line) == ["0"] * len(chat.table().scores)


def test_by_mail_a_call_is_a_button_and_ones_own_cards_are_no_links(chat):
    seated(chat, "five-handed", FIVE_HANDS, "bid 6, pass, pass, pass, pass, hearts")
    html = WORDING.html(chat.last("ann").letter.notes, Reader(mail=True, reply_link="mailto:"))
    links = re.findall(r'<a class="(\w+)" href="mailto:(.*?)"', html)
    assert {kind for kind, _ in links} == {"tap"}
    assert "maple call QH" in [unquote(command) for _, command in links]
    assert ">Call Q♥" in html


def test_someone_who_is_forgotten_leaves_no_name_at_a_table_of_six(chat):
    seated(chat, "six-handed deals 1")
    chat.play_out()
    chat.dm(SIX[-1], "forget me")
    chat.dm(SIX[-1], "yes")
    assert "Fay" not in chat.table().model_dump_json()
    assert "Fay" not in chat.say("ann", "!history\n!leaders").room


def test_among_three_pairs_a_prompt_names_ones_partner(chat):
    assert "Game to 32: you & Dan 0, Bob & Eve 0, Cat & Fay 0" in seated(chat, "for six").to("ann")
