"""What a player reads on a phone, and what the room hears."""

import re
import textwrap
from itertools import pairwise, product

import pytest

from tenpoint.model.notices import Role, note
from tenpoint.pitch.cards import Suit
from tenpoint.pitch.games import GAMES
from tenpoint.pitch.rules import STANDARD
from tenpoint.pitch.view import Event, Phase, TableView
from tenpoint.play import story
from tenpoint.render.wording import Reader
from tests.support.chat import FOUR, ROOM, WORDING, Chat, address
from tests.support.prompts import answers, cards_in

GRAN = "gran@example.org"


@pytest.fixture(scope="module", params=[1, 4])
def game(request):
    """A whole game with a robot and a mail player, whose moves are all made in private."""
    chat = Chat(seed=request.param)
    chat.say("ann", f"!new target 21 hands {request.param}\ninvite {GRAN}")
    chat.dm(GRAN, "yes")
    chat.say("cat", "join")
    chat.say("ann", "fill club")
    chat.begun = len(chat.log)
    while chat.table().open_deals:
        chat.step()
        chat.wait("6m")
    return chat


def test_a_prompt_begins_with_the_turn(game):
    prompts = [told.text for told in game.log if told.letter.buzz and "Your turn" in told.text]
    assert len(prompts) > 20 and all(text.startswith("Your turn to") for text in prompts)


def test_no_line_is_a_paragraph(game):
    lines = {line for told in game.log for line in told.text.splitlines()}
    assert [line for line in lines if len(re.findall(r"[a-z]{2}[.?!] [A-Z]", line)) > 1] == []
    assert [line for line in lines if len(re.sub("[0-9a-f]{64}", "", line)) > 100] == []


def test_the_reader_is_you_and_a_robot_has_one_name(game):
    own = [told.text for told in game.log[game.begun :] if told.to == address("ann")]
    assert not any("Ann" in text for text in own)
    assert not any("Robot" in told.text for told in game.log)


def test_no_example_names_a_card(game):
    examples = [typed for told in game.log for typed in re.findall("“(.*?)”", told.text)]
    assert examples and not any(
        re.search(r"(play|discard|trump) (?!CARD|SUIT)", e) for e in examples
    )


def test_a_hash_comes_last_and_small(game):
    with_hash = [told for told in game.log if re.search("[0-9a-f]{64}", told.text)]
    assert len(with_hash) > 3
    assert all(re.search("[0-9a-f]{64}</sub></p>$", told.html) for told in with_hash)


def test_a_chat_shows_one_hand_and_ends_with_its_cards_and_the_question(game):
    prompts = [t.text for t in game.log if t.to == address("ann") and "Your turn" in t.text]
    assert len(prompts) > 10 and all(text.count("Your hand:") == 1 for text in prompts)
    assert all(text.splitlines()[-2].startswith("Your hand:") for text in prompts)


def test_each_tip_is_two_lines_on_a_phone():
    tips = [note("tips.skip"), note("tips.early"), note("tips.run", where="")]
    for rules, phase in product(GAMES.values(), set(Phase) - {Phase.OVER}):
        tips.append(note("tips.phase", phase=phase, variant=rules.changes))
    texts = {WORDING.text([tip], Reader()) for tip in tips}
    assert [text for text in texts if len(textwrap.wrap(text, 40)) > 2] == []


def test_the_room_hears_at_most_eight_messages_a_hand(game):
    heard = [told for told in game.log[game.begun :] if told.to == ROOM]
    assert len(heard) <= 8 * len(game.table().deals)
    if game.table().options.hands == 1:
        ends = [index for index, told in enumerate(heard) if "Score:" in told.text]
        assert max(later - earlier for earlier, later in pairwise([-1, *ends])) <= 8


def test_the_result_comes_first_for_a_lock_screen_and_last_for_whoever_has_just_moved(chat):
    chat.four("target 1")
    while chat.table().open_deals:
        chat.wait("2m")
        mover, reply = chat.on_turn(), chat.step()
    assert [who for who in FOUR if not reply.to(who).startswith("Game over")] == [mover]
    assert reply.to(mover).split("\n\n")[-2].startswith("Game over")


def test_the_result_names_the_hands_that_do_not_count(game):
    table = game.table()
    void = [table.hand_name(deal) for deal in table.deals if not deal.line]
    told = re.findall("Hands? (.*), dealt later", game.last("ann").text)
    assert re.findall(r"\b[w-z]\b", "".join(told)) == void
    assert bool(void) == (table.options.hands > 1)


def test_the_point_cards_that_each_side_took_add_up(game):
    lines = re.findall(r" took (\d+): (.*)", "\n".join(told.text for told in game.log))
    assert len(lines) > 5
    for taken, cards in lines:
        assert int(taken) == sum(3 if card[0] == "3" else 1 for card in cards_in(cards))


def test_the_deuce_is_listed_for_its_holder_under_that_rule(chat):
    chat.four("deuce holder", ["AH KH", "2H 4H", "5H", "6H"], "")
    for who, move in (("ann", "bid 4 h"), ("bob", "pass"), ("cat", "pass"), ("dan", "pass")):
        chat.dm(who, move)
    while not chat.table().sheet:
        chat.step()
    assert re.search(r"Bob & Dan took \d: .*2♥", chat.last(ROOM).text)


def test_a_script_can_play_a_game_by_the_fixed_phrases(chat):
    chat.four("hands 2 target 11")
    for _ in range(200):
        for who in FOUR if chat.table().open_deals else ():
            if typed := answers(chat.dm(who, "hand").to(who)):
                chat.dm(who, typed)
    assert chat.table().outcome.winner is not None


@pytest.mark.parametrize(
    ("level", "messages"), [("moves", [1, 1, 1, 1]), ("tricks", [0, 0, 0, 1]), ("hands", [0] * 4)]
)
def test_narrate_chooses_what_the_room_hears(playing, level, messages):
    assert "The room hears" in playing.dm("cat", f"narrate {level}").room
    heard = [playing.dm(playing.on_turn(), card).room for card in ("A", "4", "2", "6")]
    assert [int(bool(text)) for text in heard] == messages
    assert ("Ann A♥, Bob 4♥, Cat 2♥, Dan 6♥ → Ann takes 2 points" in heard[-1]) == messages[-1]
    assert "Ann leads Q♥." in playing.say("ann", "play Q").room


def test_by_default_a_room_hears_only_each_score(chat):
    assert "hands, tricks or moves" in chat.say("ann", "!new narrate all").room
    chat.four("target 1")
    begun = len(chat.log)
    chat.play_out()
    assert sum(told.to == ROOM for told in chat.log[begun:]) == len(chat.table().sheet)


def test_a_player_hears_of_their_draw_and_of_a_forced_card_and_nobody_else_does(bidding):
    for who, move in (("ann", "bid 6"), ("bob", "pass"), ("cat", "pass"), ("dan", "pass")):
        bidding.dm(who, move)
    for move in ("hearts", "keep", "A"):
        reply = bidding.dm("ann", move)
    assert "You drew no new trumps." in reply.to("bob")
    for move in ("4", "9", "6", "Q", "K", "2", "7"):
        bidding.dm(bidding.on_turn(), move)
    assert "I played your last card, J♦." in bidding.dm("bob", "missed").to("bob")
    assert sum("last card, J♦" in told.text for told in bidding.log) == 1


def test_talk_that_names_a_mail_player_is_answered_once(chat):
    chat.say("ann", f"!new\ninvite {GRAN}")
    chat.dm(GRAN, "Yes, count me in")
    assert not chat.say("ann", "what a grand day").told
    assert "“!say YOUR WORDS”" in chat.say("ann", "Good luck, Gran!").room
    assert not chat.say("ann", "Gran will win").told


def test_a_say_by_mail_is_acknowledged_in_the_next_mail(chat):
    chat.say("ann", f"!new\ninvite {GRAN}")
    chat.dm(GRAN, "yes")
    assert not chat.dm(GRAN, "say Hello all").to(GRAN) and not chat.dm(GRAN, "Thanks!").told
    assert "I passed on what you said" in chat.say("ann", "fill club").to(GRAN)


def test_a_trick_is_told_once_although_another_hand_ends_in_the_middle_of_it():
    names, lead = ["Ann", "Bob", "Cat", "Dan"], Event("lead", 0, cards=("AH",))
    view = TableView(STANDARD, dealer=3, phase=Phase.PLAY, waiting=(), trump=Suit.HEARTS)
    told = [
        story.moves(names, "z", [lead], view, Role.UNDER_WAY),
        story.dealt("Bob", 4, "w"),
    ]
    story.extend(told, story.moves(names, "z", [lead, Event("trick", 0, number=1)], view))
    assert WORDING.text(told, Reader()).count("A♥") == 1
