"""A player is told each thing once, in few lines, when they need it."""

import re

from tests.support.chat import FOUR, ROOM, Reply, address

GRAN = "gran@example.org"


def test_a_player_who_is_not_on_turn_gets_no_message_for_a_trick(playing):
    for who in FOUR:
        playing.dm(who, "early off")
    for who, card in (("ann", "5"), ("bob", "4"), ("cat", "2"), ("dan", "6")):
        reply = playing.dm(who, card)
        assert {told.to for told in reply.told} == {address(who), address(playing.on_turn())}


def test_no_trick_is_told_to_a_player_twice(chat):
    chat.four("fast target 11")
    chat.play_out()
    tricks = re.findall(r"\w+ \S+[♠♥♣♦], .* →", Reply(chat.log).to("ann"))
    assert len(tricks) > 5 and len(tricks) == len(set(tricks))


def test_many_tricks_are_only_counted_and_what_did_i_miss_gives_them(chat):
    chat.dm("ann", "solo club")
    told = chat.dm("ann", "auto").to("ann")
    assert "→" not in told
    missed = chat.dm("ann", "What did I miss?").to("ann")
    assert missed.count("→") == len(chat.table().public(chat.table().deals[0]).tricks) > 2


def test_a_small_games_summary_counts_no_points_as_most_are_scored_at_the_end(chat):
    chat.dm("ann", "solo club setback")
    chat.play_out()
    told = Reply(chat.log).to("ann")
    assert re.search(r"[A-Z]\w+ tricks have been played\.", told) and "nobody took" not in told


def test_a_robots_moves_are_not_called_yours(playing):
    playing.dm("ann", "A")
    playing.wait("73h")
    playing.dm("cat", "2")
    playing.dm("dan", "6")
    told = playing.dm("ann", "Q").to("bob")
    assert re.search(r"Ann A♥, your robot \w+[♥♦]( \(off-jack\))?, Cat 2♥", told)
    assert "robot" not in playing.dm("cat", "last").to("cat")


def test_by_mail_each_hands_news_stands_with_that_hand(chat):
    chat.dm(GRAN, "solo club hands 2")
    mail = chat.dm(GRAN, "w bid 10 hearts\nx bid 10 spades").to(GRAN)
    _, first, second = mail.split("Your turn to")
    assert "hearts as trump" in first and "spades as trump" in second


def test_the_hash_and_seed_are_in_no_prompt_and_not_in_the_rules(chat):
    chat.dm("ann", "solo club target 5")
    chat.dm("ann", "rules")
    chat.play_out()
    first, last = [told.text for told in chat.log if re.search("[0-9a-f]{64}", told.text)]
    assert "is open" in first and "Game over" in last and "Your turn" not in first + last


def test_someone_who_joins_in_private_gets_the_hash_before_their_cards(chat):
    hashed = re.search("[0-9a-f]{64}", chat.dm("ann", "new").to("ann"))[0]
    chat.dm("ann", "invite @bob:example.org")
    assert chat.dm("bob", "yes").to("bob").endswith(hashed)
    assert hashed in chat.dm("bob", "help hash").to("bob")


def test_a_game_ends_with_its_deciding_hand_and_the_record_of_these_partners(chat):
    chat.four()
    chat.say("bob", "!resign")
    assert "Games won" not in chat.say("dan", "!yes").room
    chat.four("target 21")
    over = chat.play_out().room
    table = chat.table()
    winner = table.outcome.winner
    leads = [line.scores[winner] > line.scores[1 - winner] for line in table.sheet]
    deciding = next(hand for hand in range(len(leads)) if all(leads[hand:])) + 1
    assert ("the last hand" if deciding == len(leads) else f"Hand {deciding} decided it") in over
    assert f"same partners: Ann & Cat {2 - winner}, Bob & Dan {winner}." in over


def test_a_right_to_left_name_does_not_turn_its_line(bidding):
    told = bidding.say("ann", "!name דנה כהן\npass").told
    assert all("\u2068דנה כהן\u2069" in each.text for each in told if each.to == ROOM)


def test_what_did_i_miss_works_once_the_game_is_over(chat):
    chat.dm("ann", "solo club deals 1")
    assert "Game over" in chat.dm("ann", "auto").to("ann")
    assert chat.dm("ann", "what did I miss?").to("ann").count("→") > 2
