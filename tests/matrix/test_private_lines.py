"""No hand is shown to the wrong person, and a player who can't be reached is helped."""

import asyncio
import json

from tests.support.daemon import until
from tests.support.matrix import write_before_the_bot_joins
from tests.support.proxy import Proxy


async def test_cards_are_held_until_the_invitation_is_accepted(scene):
    ann = await scene.player("ann")
    room = await scene.room(ann)
    ann.accepts = False
    asked = await ann.ask(room, "!solo club", "accept my invitation")
    assert asked.content["m.mentions"] == {"user_ids": [ann.id]}
    await ann.ask(room, "pass", "hadn't shown you your cards")
    await ann.nio.join(next(iter(ann.nio.invited_rooms)))
    await ann.expect("Your turn to bid")


async def test_a_player_who_declines_is_not_pestered_and_can_ask_again(scene):
    ann = await scene.player("ann")
    room = await scene.room(ann)
    ann.accepts = False
    await ann.say(room, "!solo club")
    declined = next(iter(await until(lambda: ann.nio.invited_rooms)))
    await ann.nio.room_leave(declined)
    await ann.expect("can't open a private chat")
    await asyncio.sleep(2)
    assert set(ann.nio.invited_rooms) == {declined}
    ann.accepts = True
    await ann.ask(room, "hand", "Your hand:")


async def test_a_third_member_sends_the_cards_to_a_new_chat(scene):
    room, ann = await scene.solo()
    eve, old = await scene.player("eve"), ann.dm
    eve.accepts = False
    await ann.nio.room_invite(old, eve.id)
    cards = await ann.ask(room, "hand", "Your hand:")
    assert cards.room_id not in (old, room) and cards.encrypted


async def test_a_player_who_left_the_chat_gets_a_new_one(scene):
    room, ann = await scene.solo()
    old = ann.dm
    await ann.nio.room_leave(old)
    assert (await ann.ask(room, "hand", "Your hand:")).room_id != old


async def test_a_chat_that_the_player_opens_becomes_their_line(scene):
    _, ann = await scene.solo()
    ann.skip()
    own = await ann.open_room(scene.bot, is_direct=True)
    assert (await ann.expect("Your hand:")).room_id == own
    assert (await ann.ask(own, "score", "Game to")).room_id == own


async def test_an_unencrypted_chat_never_gets_the_cards(scene):
    _, ann = await scene.solo()
    ann.skip()
    own = await ann.open_room(scene.bot, is_direct=True, encrypted=False)
    await ann.expect("Hello")
    assert (await ann.ask(own, "hand", "Your hand:")).room_id != own
    assert (await ann.expect("isn't encrypted")).room_id == own


async def test_a_new_device_can_read_the_next_message(scene):
    room, ann = await scene.solo()
    phone = await scene.device(ann.id)
    await phone.ask(room, "hand", "Your hand:")


async def test_nothing_private_is_plaintext_behind_150_ms_of_delay(stage):
    async with Proxy(stage.server.url) as proxy:
        proxy.delay = 0.15
        stage.daemon.sections["matrix"]["homeserver"] = proxy.url
        await stage.daemon.start()
        room, players = await stage.four()
        await stage.play(players, room, moves=6)
    assert all(player.private for player in players)
    assert not [path for path in proxy.paths if "/send/m.room.message/" in path]


async def test_a_plaintext_move_in_an_encrypted_room_is_not_taken(scene):
    room, ann = await scene.solo()
    before = scene.tables()[0].deals[0].moves
    ann.skip()
    path = f"/_matrix/client/v3/rooms/{room}/send/m.room.message"
    scene.server.call(path, {"msgtype": "m.text", "body": "bid 10"}, ann.nio.access_token)
    await ann.expect("was not encrypted")
    assert scene.tables()[0].deals[0].moves == before


async def send_encrypted(scene, sender, room, content):
    path = f"/_matrix/client/v3/rooms/{room}/send/m.room.encrypted"
    scene.server.call(path, content, sender.nio.access_token)


async def test_a_message_under_another_users_key_is_not_taken_and_that_is_said_once(scene):
    ann, bob = await scene.player("ann"), await scene.player("bob")
    room = await scene.room(ann, bob)
    await ann.ask(room, "!new", "is open")
    await bob.ask(room, "!status", "not dealt")
    _, made_by_bob = bob.nio.encrypt(
        room, "m.room.message", {"msgtype": "m.text", "body": "!cancel"}
    )
    await send_encrypted(scene, ann, room, made_by_bob)
    await ann.expect("as it does through some bridges")
    _, again = bob.nio.encrypt(room, "m.room.message", {"msgtype": "m.text", "body": "!leave"})
    await send_encrypted(scene, ann, room, again)
    await bob.ask(room, "!status", "not dealt")
    assert scene.tables()[0].people == {0: ann.id}
    assert sum("bridges" in heard.body for heard in bob.from_bot) == 1


async def test_a_message_without_the_deprecated_fields_is_read(scene):
    room, ann = await scene.solo()
    await ann.ask(room, "score", "Game to")
    _, content = ann.nio.encrypt(room, "m.room.message", {"msgtype": "m.text", "body": "!rules"})
    del content["sender_key"], content["device_id"]
    await send_encrypted(scene, ann, room, content)
    await ann.expect("10-Point Pitch is for")


async def test_a_message_whose_key_comes_late_is_read_even_after_a_restart(scene):
    room, ann = await scene.solo()
    await ann.ask(room, "score", "Game to")
    olm = ann.nio.olm
    olm.create_outbound_group_session(room)
    ((_, key),) = olm.share_group_session_parallel(room, [scene.bot], True)
    olm.outbound_group_sessions[room].shared = True
    await ann.say(room, "!rules")
    await asyncio.sleep(1)
    scene.daemon.kill()
    await scene.daemon.start()
    headers = {"Authorization": f"Bearer {ann.nio.access_token}"}
    path = "/_matrix/client/v3/sendToDevice/m.room.encrypted/late"
    await ann.nio.send("PUT", path, json.dumps(key), headers)
    await ann.expect("10-Point Pitch is for")


async def test_strangers_are_declined_but_a_guest_can_sit_and_open_a_chat(scene):
    ann, eve = await scene.player("ann"), await scene.player("eve")
    await eve.open_room(scene.bot, is_direct=True)
    await until(lambda: "declined an invitation" in scene.daemon.log)
    room = await scene.room(ann, eve)
    await eve.ask(room, "!new", "given you permission")
    await ann.ask(room, "!new", "is open")
    await eve.ask(room, "join", "sits down")
    own = await eve.open_room(scene.bot, is_direct=True)
    assert (await eve.expect("Hello")).room_id == own


async def test_what_was_said_before_the_bot_joined_is_not_acted_on(stage):
    await stage.daemon.start()
    stage.daemon.stop()
    ann = await stage.player("ann")
    room = await ann.open_room(stage.bot, encrypted=False)
    await ann.wait_for(room, ann.id)
    await ann.say(room, "!new")
    await stage.daemon.start()
    await ann.expect("Hello")
    stage.daemon.kill()
    await stage.daemon.start()
    await ann.ask(room, "!status", "no table")
    assert sum("Hello" in heard.body for heard in ann.from_bot) == 1


async def test_forget_me_ends_with_the_bot_leaving_the_chat(scene):
    _, ann = await scene.solo()
    dm = ann.dm
    await ann.ask(dm, "forget me", "erases")
    await ann.ask(dm, "yes", "forgotten")
    await until(lambda: scene.bot not in ann.nio.rooms[dm].users)


async def test_a_move_counts_though_its_chat_was_left_before_the_daemon_returned(scene):
    _, ann = await scene.solo()
    await ann.ask(ann.dm, "score", "Game to")
    scene.daemon.kill()
    await ann.say(ann.dm, "bid 10")
    await ann.nio.room_leave(ann.dm)
    await scene.daemon.start()
    await ann.expect("Your turn to name trump")


async def test_the_first_message_of_a_new_direct_chat_is_taken(scene):
    ann = await scene.player("ann")
    chat = await write_before_the_bot_joins(scene, ann, "solo club")
    assert (await ann.expect("Your turn to")).room_id == chat and len(scene.tables()) == 1
