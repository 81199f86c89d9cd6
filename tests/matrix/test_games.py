"""Whole games, against the real daemon and a real Synapse."""

import asyncio
import io
import json
import re

import pytest
from PIL import Image

from tenpoint.model.feed import TaskKind
from tenpoint.render.filters import face
from tenpoint.robots import club
from tests.support.daemon import tenpoint, until
from tests.support.matrix import assert_nothing_repeated
from tests.support.prompts import cards_in


@pytest.mark.quick
async def test_four_encrypted_clients_play_a_game_through_a_kill(scene, tmp_path):
    room, players = await scene.four("target 15")
    ann = players[0]
    sealed = re.search("[0-9a-f]{64}", (await ann.expect("Shuffle hash")).body)[0]
    await scene.play(players, room, moves=12)
    device = scene.login["device_id"]

    player = await scene.next_up(players)
    scene.daemon.kill()
    await player.answer(room)
    await scene.daemon.start()
    await scene.play(players, room)

    assert scene.login["device_id"] == device
    assert_nothing_repeated(players)
    (table,) = scene.tables()
    assert table.outcome.winner is not None
    for seat, player in enumerate(players):
        assert all(heard.encrypted and "m.mentions" in heard.content for heard in player.from_bot)
        assert len({heard.room_id for heard in player.private}) == 1
        hands = [table.hand(deal) for deal in table.deals]
        lines = [m for h in player.private for m in re.findall("^Your hand: (.*)", h.body, re.M)]
        nines = [cards for line in lines if len(cards := cards_in(line)) == 9]
        dealt = [
            [
                card.translate(str.maketrans("SHCD", "♠♥♣♦")) if card not in ("HJ", "LJ") else card
                for card in hand.dealt[seat]
            ]
            for hand in hands
        ]
        assert all(nine in nines for nine in dealt)
    assert not any("Your hand" in heard.body for heard in ann.from_bot if heard.room_id == room)

    await until(lambda: sum("Game over" in heard.body for heard in ann.from_bot) == 2)
    end = next(h for h in ann.from_bot if "Game over" in h.body and h.room_id == room)
    chart = ann.before(end)
    assert end.content["msgtype"] == "m.notice" and chart.content["msgtype"] == "m.image"
    assert Image.open(io.BytesIO(await ann.download(chart))).format == "PNG"
    exported = await ann.ask(room, "!export", "The record")
    (tmp_path / "game.json").write_bytes(await ann.download(exported))
    verified = tenpoint("verify", tmp_path / "game.json")
    assert verified.returncode == 0 and sealed in verified.stdout
    replayed = json.loads(tenpoint("replay", "--json", tmp_path / "game.json").stdout)
    assert (tuple(replayed["scores"]), replayed["winner"]) == (table.scores, table.outcome.winner)


@pytest.mark.parametrize(
    ("game", "people"), [("five-handed target 12", 5), ("setback target 5", 4)]
)
async def test_another_game_is_played_to_its_end_and_verified(scene, tmp_path, game, people):
    room, players = await scene.seated(game, [None] * people)
    await scene.play(players, room)
    (table,) = scene.tables()
    assert table.outcome.winner is not None and len(table.people) == people
    for seat, player in enumerate(players):
        lines = [m for h in player.private for m in re.findall("^Your hand: (.*)", h.body, re.M)]
        own = [table.hand(deal).dealt[seat] + table.hand(deal).drawn[seat] for deal in table.deals]
        assert lines and all(
            any({*cards_in(line)} <= {*map(face, cards)} for cards in own) for line in lines
        )
    exported = await players[0].ask(room, "!export", "The record")
    (tmp_path / "game.json").write_bytes(await players[0].download(exported))
    assert tenpoint("verify", tmp_path / "game.json").returncode == 0
    replayed = json.loads(tenpoint("replay", "--json", tmp_path / "game.json").stdout)
    assert (tuple(replayed["scores"]), replayed["winner"]) == (table.scores, table.outcome.winner)


async def test_four_hands_at_once_are_played_to_the_end(scene):
    ann, bob = await scene.player("ann"), await scene.player("bob")
    room = await scene.room(ann, bob)
    await ann.ask(room, "!new hands 4 target 25", "is open")
    await bob.ask(room, "join", "sits down")
    await ann.say(room, "fill club")
    await until(lambda: len(scene.tables()[0].open_deals) == 4)
    while player := await scene.next_up([ann, bob]):
        await asyncio.sleep(0.2)  # As a person would, answer the newest of a burst of prompts.
        await player.answer()
    (table,) = scene.tables()
    assert table.outcome.winner is not None and not table.open_deals


async def test_an_early_card_is_kept_through_a_kill_and_played_in_its_turn(scene):
    _, players = await scene.four("target 200")

    async def play_until(find):
        while not (found := find(scene.tables()[0])):
            table = scene.tables()[0]
            deal = next(deal for deal in table.open_deals if deal.turns)
            seat = next(iter(deal.turns))
            view = table.hand(deal).view(seat)
            move = club.choose(view)
            await until(players[seat].open_prompt)
            players[seat]._answered = players[seat].open_prompt()
            await players[seat].say(players[seat].dm, str(move))
            await until(lambda table=table: scene.tables()[0].moves_made > table.moves_made)
        return found

    def invited(table):
        for seat, task in enumerate(each.feed.on_show for each in table.seats):
            if task and task.kind is TaskKind.EARLY_CARD:
                deal = table.deals[task.deal]
                return deal, seat, table.hand(deal).held[seat][0]
        return None

    await until(lambda: scene.tables()[0].open_deals)
    deal, seat, card = await play_until(invited)
    player = players[seat]
    invitation = await player.expect("You can play early")
    assert invitation.encrypted
    await player.ask(player.dm, f"play {card}", "Noted")
    scene.daemon.kill()
    await scene.daemon.start()
    await play_until(lambda table: table.deals[deal.number].steps_of(seat) > deal.steps_of(seat))
    own = [move for mover, move in scene.tables()[0].deals[deal.number].moves if mover == seat]
    assert own[deal.steps_of(seat)] == f"play {card}"


async def test_a_plain_room_works_and_the_cards_are_still_encrypted(scene):
    ann = await scene.player("ann")
    room = await scene.room(ann, encrypted=False)
    prompt = await ann.ask(room, "!solo club target 1", "Your turn to bid")
    assert prompt.encrypted and prompt.room_id != room
    assert (
        prompt.content["msgtype"] == "m.text" and "Your hand:" in prompt.content["formatted_body"]
    )
    picture = ann.before(prompt)
    assert picture.encrypted and picture.body == picture.content["filename"]
    assert Image.open(io.BytesIO(await ann.download(picture))).width == picture.content["info"]["w"]
    await scene.play([ann], room)
    assert not any(heard.encrypted for heard in ann.from_bot if heard.room_id == room)


async def test_friends_go_on_bidding_through_an_outage_and_a_flood_of_talk(scene):
    room, players = await scene.four()
    first = players.index(await scene.next_up(players))
    for player in players:
        await player.expect("Your hand:")
    scene.daemon.kill()
    order = players[first:] + players[:first]
    for player, move in zip(order, ("bid 5", "pass", "bid 6", "pass"), strict=True):
        await player.say(room, move)
        for number in range(20):
            await player.say(room, f"talk {number}")
    await scene.daemon.start()
    await order[2].expect("Your turn to name trump")
    moves = [move for _, move in scene.tables()[0].deals[0].moves]
    assert moves == ["bid 5", "pass", "bid 6", "pass"]


async def test_a_move_costs_two_texts_and_buzzes_one_phone(scene):
    room, players = await scene.four()
    player = await scene.next_up(players)
    for each in players:
        await each.expect("Your hand:")
    await asyncio.sleep(1)
    before = {heard.event_id for each in players for heard in each.from_bot}
    await player.ask(room, "bid 5", "bids 5")
    await asyncio.sleep(1)
    new = {h.event_id: h for each in players for h in each.from_bot if h.event_id not in before}
    new = {key: heard for key, heard in new.items() if heard.content["msgtype"] != "m.image"}
    assert sorted(
        (h.room_id == room, h.content["msgtype"] == "m.notice") for h in new.values()
    ) == [
        (False, False),
        (True, True),
    ]


async def test_an_edit_is_asked_about_and_a_move_is_taken_back(scene):
    room, players = await scene.four()
    player = await scene.next_up(players)
    talk = await player.say(room, "big 5 today")
    edit = {
        "m.new_content": {"msgtype": "m.text", "body": "bid 5"},
        "m.relates_to": {"rel_type": "m.replace", "event_id": talk},
    }
    question = await player.ask(room, "* bid 5", "Did you mean bid 5?", **edit)
    assert question.room_id == player.dm and not scene.tables()[0].deals[0].moves
    await player.ask(player.dm, "Yes please", "You bid 5")
    await player.ask(room, "oops", "take back your move")
    opponent = players[players.index(player) - 1]
    await player.say(player.dm, "yes")
    await opponent.expect("Do you allow it?")
    await opponent.ask(room, "yes", "takes back the bid 5")
    assert not scene.tables()[0].deals[0].moves


async def test_two_tables_in_one_room(stage):
    stage.daemon.sections["matrix"]["allow"] = ["*:localhost"]
    await stage.daemon.start()
    players = [await stage.player(name) for name in ("ann", "bob", "cat", "dan")]
    ann, bob, cat, dan = players
    room = await stage.room(*players)
    await ann.ask(room, "!house target 1", "game to 1")
    for name, opener, other in (("Ann", ann, bob), ("Cat", cat, dan)):
        await opener.ask(room, "!new", f"is open, and {name} is seated")
        await other.ask(room, "join", "sits down")
        await opener.ask(room, "fill club", "Your cards are in our private chat")

    def waiting():
        return [player for player in players if player.open_prompt()]

    def is_over():
        return sum(h.body.count("Game over") for h in ann.from_bot if h.room_id == room) == 2

    while await until(lambda: is_over() or waiting(), 60, ann.transcript) is not True:
        for player in waiting():
            await player.answer(room)

    maple, birch = sorted(stage.tables(), key=lambda table: table.opened_at)
    assert (maple.expected, birch.expected) == ([ann.id, bob.id], [cat.id, dan.id])
    heard = [
        h.body for h in ann.from_bot if h.room_id == room and h.content["msgtype"] != "m.image"
    ]
    together = heard[next(n for n, body in enumerate(heard) if "birch is open" in body) :]
    together = together[: next(n for n, body in enumerate(together) if "Game over" in body)]
    assert all(re.search("[Tt]able (maple|birch)", body) for body in together)
    for player, other in ((ann, "birch"), (dan, "maple")):
        assert not any(other in heard.body for heard in player.private)
    assert len((await dan.ask(room, "!past", "beat")).body.splitlines()) == 2
