"""Once a player has a verified session, no other login reads their cards or moves for them."""

import asyncio

import pytest

from tenpoint.model.feed import TaskKind
from tenpoint.runtime.courier import NotSent
from tenpoint.store.outbox import Destination
from tests.support.chat import ROOM, address
from tests.support.daemon import until
from tests.support.offline_channel import ANN, EVE


def has_seen_cards(player):
    return any("Your hand" in heard.body for heard in player.from_bot)


async def test_a_login_counts_only_once_its_owner_has_verified_it(scene):
    room, ann = await scene.solo()
    dm, moves = ann.dm, scene.tables()[0].moves_made
    ann.new_identity()
    other = await scene.device(ann.id)
    await other.ask(dm, "bid 10", "a session that you haven't verified")
    await ann.ask(dm, "hand", "Your hand:")
    await other.expect("can't read your cards")
    scene.daemon.kill()
    await scene.daemon.start()
    await other.ask(room, "bid 10", "a session that you haven't verified")
    await ann.ask(dm, "hand", "Your hand:")
    assert not has_seen_cards(other) and scene.tables()[0].moves_made == moves
    assert sum("can't read your cards" in heard.body for heard in ann.from_bot) == 1
    ann.verify(other)
    await other.ask(dm, "bid 10", "Your turn to name trump")


async def test_an_unencrypted_chat_or_room_is_no_way_round(scene):
    _, ann = await scene.solo()
    ann.new_identity()
    other, moves = await scene.device(ann.id), scene.tables()[0].moves_made
    chat = await scene.room(other, encrypted=False, is_direct=True)
    await other.ask(chat, "bid 10", "without encryption")
    room = await scene.room(other, encrypted=False)
    await other.ask(room, "!duck on", "without encryption")
    await other.ask(room, "!new", "is open")
    assert scene.tables()[0].moves_made == moves


async def test_a_new_identity_is_pinned_and_the_player_and_their_table_are_told(scene):
    room, ann = await scene.solo()
    dm = ann.dm
    ann.new_identity()
    await ann.ask(dm, "hand", "Your hand:")
    phone = await scene.device(ann.id)
    phone.new_identity()
    await phone.ask(dm, "hand", "Your hand:")
    await phone.expect("Your encryption identity has been reset")
    assert (await phone.expect("Ann's encryption identity has been reset")).room_id == room
    await ann.ask(dm, "bid 10", "a session that you haven't verified")


async def test_with_no_verified_session_left_cards_are_held_but_its_last_move_counts(scene):
    room, ann = await scene.solo()
    dm = ann.dm
    ann.new_identity()
    await ann.ask(dm, "hand", "Your hand:")
    other = await scene.device(ann.id)
    scene.daemon.stop()
    await ann.say(dm, "bid 10")
    await ann.close()
    ann.call("/logout", {})
    await scene.daemon.start()
    assert (await other.expect("none of your sessions is verified")).room_id == room
    assert "bid 10" in [move for _, move in scene.tables()[0].deals[0].moves]
    assert not has_seen_cards(other)


async def test_a_broken_chat_is_not_told_at_the_moment_of_an_early_invitation(bot):
    """Dan's ace decides the trick. Bob holds trumps, so he is invited to play before his turn."""
    chat, bob = bot.chat, Destination(address("bob"), private=True)
    chat.four(hands=["QH 3H 5H", "KH JD 4H", "JH HJ 2H 9H", "AH 10H LJ 8H"])
    for who, move in (("ann", "pass"), ("bob", "pass"), ("cat", "pass"), ("dan", "bid 8 hearts")):
        chat.say(who, move)
    chat.say("dan", "keep")
    chat.unreachable.add(bob.address)
    bot.channel._caught_up = True

    async def room_hears():
        with pytest.raises(NotSent):
            await bot.channel.courier._carrier.prepare(bob)
        return chat.settle().room

    chat.say("dan", "play A")
    assert chat.table().seats[1].feed.on_show.kind is TaskKind.EARLY_CARD
    assert await room_hears() == ""
    chat.dm("ann", "play 5")
    assert "I can't send Bob their cards" in await room_hears()


async def test_a_forgotten_person_is_in_no_file_once_they_share_no_room(scene):
    ann = await scene.player("ann")
    dm = await scene.room(ann, is_direct=True)
    ann.new_identity()
    await ann.ask(dm, "solo club", "Your turn to")
    await ann.ask(dm, "forget me", "erases")
    await ann.ask(dm, "yes", "forgotten")

    def files_with_her_id():
        files = [path for path in scene.daemon.state.rglob("*.db*") if "journal" not in path.name]
        return [path.name for path in files if ann.id.encode() in path.read_bytes()]

    await until(lambda: not files_with_her_id(), 30, lambda: str(files_with_her_id()))


async def test_no_chat_is_opened_only_to_say_farewell(scene):
    ann = await scene.player("ann")
    room = await scene.room(ann)
    await ann.ask(room, "!forget me", "erases")
    await ann.ask(room, "!yes", "forgotten")
    database = scene.daemon.state / "tenpoint.db"
    await until(lambda: ann.id.encode() not in database.read_bytes())
    await ann.ask(room, "!rules", "10-Point Pitch is for")
    assert not ann.private and len(ann.nio.rooms) == 1


async def test_two_messages_at_once_for_different_readers_never_share_a_key(bot):
    room, devices = bot.channel._rooms[ROOM], bot.keys.devices
    bot.claimable[EVE] = {"PHONE": bot.eve.one_time_key}
    few, all_ = await devices.reach([ANN]), await devices.reach([ANN, EVE])
    secret, public = await asyncio.gather(
        bot.keys.encrypt(room, few, {}, all_ - few), bot.keys.encrypt(room, all_, {}, ())
    )
    assert few < all_ and secret["session_id"] != public["session_id"]
