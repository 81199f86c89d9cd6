"""What other homeservers and apps do, played by Synapse where it can, or else by a proxy."""

import asyncio
import json
import os
import re
import signal
from pathlib import Path

import pytest

from tenpoint.demo.homeserver import free_port
from tenpoint.matrix.direct_chats import MOST_CHATS_A_DAY
from tests.support.daemon import until
from tests.support.matrix import API, PASSWORD


def rewrite_syncs(proxy, change):
    def rewrite(path, body):
        if not path.endswith("/sync"):
            return body
        sync = json.loads(body)
        change(sync)
        return json.dumps(sync).encode()

    proxy.rewrite = rewrite


def without_quiet_rooms(sync):
    """As Continuwuity and Tuwunel sync: no room that has no new event."""
    rooms = sync.get("rooms", {}).get("join", {})
    for room_id, room in list(rooms.items()):
        if not room.get("timeline", {}).get("events"):
            del rooms[room_id]


async def test_quiet_rooms_are_not_forgotten_at_a_restart(stage):
    async with stage.proxied() as proxy:
        rewrite_syncs(proxy, without_quiet_rooms)
        await stage.daemon.start()
        room, ann = await stage.solo()
        dm = ann.dm
        await asyncio.sleep(1)
        stage.daemon.stop()
        await stage.daemon.start()
        assert (await ann.ask(room, "score", "Game to")).encrypted
        assert (await ann.ask(room, "hand", "Your hand:")).room_id == dm
    assert not [path for path in proxy.paths if "/send/m.room.message/" in path]
    assert proxy.paths.count(f"{API}/createRoom") == 1


async def test_a_suspension_is_an_outage(stage):
    stage.daemon.sections["monitoring"] = {"port": free_port()}
    await stage.daemon.start()
    room, ann = await stage.solo()
    dm = ann.dm
    stage.suspend(True)
    ann.skip()
    await ann.say(dm, "bid 10")
    await until(lambda: "matrix is not connected" in stage.daemon.health())
    assert "may not send messages" in stage.daemon.run("check").stdout
    stage.suspend(False)
    assert (await ann.expect("Your turn to name trump")).room_id == dm
    assert (await ann.ask(dm, "say Back again", "Ann says")).room_id == room
    await until(lambda: stage.daemon.health() == "ok")


async def test_terms_that_are_not_accepted_are_an_outage_too(stage):
    refusal = (403, {"errcode": "M_CONSENT_NOT_GIVEN", "error": "Accept the terms at /terms"})
    async with stage.proxied() as proxy:
        await stage.daemon.start()
        ann = await stage.player("ann")
        room = await stage.room(ann)
        proxy.answer = lambda path, _: ("/send/" in path or "createRoom" in path) and refusal
        await ann.say(room, "!solo club")
        await until(lambda: stage.daemon.log.count("Accept the terms") > 1)
        assert "/terms" in (await asyncio.to_thread(stage.daemon.run, "check")).stdout
        proxy.answer = lambda path, _: None
        await ann.expect("Your turn to bid")
        await ann.expect("is open")


async def test_being_muted_is_not_being_kicked(scene):
    room, ann = await scene.solo()
    path, token = f"{API}/rooms/{room}/state/m.room.power_levels", ann.nio.access_token
    levels = scene.server.call(path, None, token)
    scene.server.call(path, levels | {"users": {scene.bot: -1}}, token, "PUT")
    await ann.expect("not allowed to speak")
    await ann.ask(room, "bid 10", "Your turn to name trump")
    scene.server.call(path, levels, token, "PUT")
    assert (await ann.expect("carries on here")).room_id == room
    assert not any("no longer in the room" in heard.body for heard in ann.from_bot)


async def test_a_guest_whose_server_is_down_gets_one_room_and_the_table_is_told(stage):
    def invitation_fails(path, data):
        return b"@bob:elsewhere" in data and "/invite" in path and (502, {"errcode": "M_UNKNOWN"})

    async with stage.proxied() as proxy:
        proxy.answer = invitation_fails
        await stage.daemon.start()
        ann = await stage.player("ann")
        room = await stage.room(ann)
        await ann.ask(room, "!new\n!invite @bob:elsewhere", "can't reach Bob's homeserver")
        await until(lambda: sum(path.endswith("/invite") for path in proxy.paths) > 2)
    assert proxy.paths.count(f"{API}/createRoom") == 1
    assert sum("can't reach" in heard.body for heard in ann.from_bot) == 1


async def test_an_invitation_that_outruns_its_own_server_is_accepted(stage):
    """An invitation reaches the guest's server before the server that sent it has stored it."""
    not_yet = (403, {"errcode": "M_FORBIDDEN", "error": "You are not invited to this room."})
    refusals = [not_yet] * 2
    async with stage.proxied() as proxy:
        proxy.answer = lambda path, _: "/join/" in path and refusals and refusals.pop()
        await stage.daemon.start()
        await stage.room(await stage.player("ann"))
    assert sum("/join/" in path for path in proxy.paths) == 3


async def test_a_room_whose_making_is_answered_with_a_502_is_used(stage):
    async with stage.proxied() as proxy:
        proxy.loses_answer = lambda path: path.endswith("/createRoom")
        await stage.daemon.start()
        await stage.solo()
    assert proxy.paths.count(f"{API}/createRoom") == 1


@pytest.mark.parametrize("sign", ["key request", "new session", "hand"])
async def test_an_app_that_has_lost_its_room_key_gets_a_new_one(scene, sign):
    room, ann = await scene.solo()
    dm, olm, device = ann.dm, ann.nio.olm, scene.login["device_id"]
    await ann.ask(dm, "score", "Game to")
    olm.inbound_group_store[dm].clear()
    if sign == "key request":
        request = {"action": "request", "request_id": "1", "requesting_device_id": olm.device_id}
        body = {"messages": {scene.bot: {device: request}}}
        path = f"{API}/sendToDevice/m.room_key_request/1"
        scene.server.call(path, body, ann.nio.access_token, "PUT")
    elif sign == "new session":
        olm.wedged_devices.append(olm.device_store[scene.bot][device])
        await ann.nio.keys_claim({scene.bot: [device]})
        await ann.nio.send_to_device_messages()
    await ann.ask(room, *(("hand", "Your hand:") if sign == "hand" else ("bid 10", "Your turn")))


async def test_a_room_key_that_comes_on_a_full_disk_is_kept(scene):
    room, ann = await scene.solo()
    await ann.ask(room, "score", "Game to")
    await asyncio.sleep(1)
    with scene.daemon.full_disk():
        ann.nio.invalidate_outbound_session(room)
        await ann.say(room, "bid 10")
        await asyncio.sleep(7)
    await ann.expect("Your turn to name trump")
    scene.daemon.kill()
    await scene.daemon.start()
    await ann.ask(room, "trump hearts", "names ♥")


async def test_with_no_count_keys_are_refilled_and_a_fallback_key_works(stage):
    async with stage.proxied() as proxy:
        rewrite_syncs(proxy, lambda sync: sync.pop("device_one_time_keys_count", None))
        await stage.daemon.start()
        ann = await stage.player("ann")
        room = await stage.room(ann, encrypted=False)
        stage.daemon.stop()
        wanted = {"one_time_keys": {stage.bot: {stage.login["device_id"]: "signed_curve25519"}}}

        def claims_fallback():
            claimed = stage.server.call(f"{API}/keys/claim", wanted, ann.nio.access_token)
            assert claimed["one_time_keys"]
            return "fallback" in json.dumps(claimed)

        while not claims_fallback():
            pass
        await ann.nio.room_put_state(
            room, "m.room.encryption", {"algorithm": "m.megolm.v1.aes-sha2"}
        )
        await until(lambda: ann.nio.rooms[room].encrypted)
        await ann.say(room, "!rules")
        await stage.daemon.start()
        await ann.expect("10-Point Pitch is for")
        await until(lambda: not claims_fallback())


async def test_a_private_chat_is_direct_and_its_topic_says_to_type_hand(scene):
    _, ann = await scene.solo()
    state = scene.server.call(f"{API}/rooms/{ann.dm}/state", None, ann.nio.access_token)
    (joined,) = [event for event in state if event["state_key"] == ann.id]
    assert joined["unsigned"]["prev_content"]["is_direct"]
    assert "type “hand”" in ann.nio.rooms[ann.dm].topic
    own = await ann.open_room(scene.bot, is_direct=True, power_level_override={"state_default": 0})
    await until(lambda: "type “hand”" in (getattr(ann.nio.rooms.get(own), "topic", "") or ""))


async def test_a_reply_to_a_picture_counts_as_a_reply_to_its_prompt(scene):
    _, ann = await scene.solo()
    picture = ann.before(ann.open_prompt())
    await ann.ask(ann.dm, "solo club", "Your turn to bid at table birch")
    reply = {"m.relates_to": {"m.in_reply_to": {"event_id": picture.event_id}}}
    await ann.ask(ann.dm, "bid 10", "Your turn to name trump at table maple", **reply)


async def test_the_bot_leaves_a_room_in_which_it_is_alone(scene):
    room, ann = await scene.solo()
    await ann.nio.room_leave(room)
    joined = lambda: scene.server.call(f"{API}/joined_rooms", None, scene.login["token"])  # noqa: E731
    await until(lambda: joined()["joined_rooms"] == [ann.dm])
    assert len(await scene.play([ann], moves=2)) == 2


@pytest.mark.parametrize("chosen", [None, "Card Shark"])
async def test_the_account_gets_a_name_and_an_avatar_if_it_has_none(stage, chosen):
    login = {"type": "m.login.password", "user": stage.bot, "password": PASSWORD}
    token = stage.server.call(f"{API}/login", login)["access_token"]
    path = f"{API}/profile/{stage.bot}"
    if chosen:
        stage.server.call(f"{path}/displayname", {"displayname": chosen}, token, "PUT")
    await stage.daemon.start()
    await until(lambda: "avatar_url" in stage.server.call(path, None, token))
    assert stage.server.call(path, None, token)["displayname"] == (chosen or "Tenpoint")


async def test_robots_think_in_workers_that_are_replaced_and_end_with_the_daemon(scene):
    def workers():
        return {pid for pid, line in scene.daemon.children().items() if "spawn_main" in line}

    def is_running(pid):
        status = Path(f"/proc/{pid}/status")
        return status.exists() and "zombie" not in status.read_text()

    room, ann = await scene.solo()
    await ann.ask(room, "!hint", "Hint")
    first = workers()
    assert len(first) >= 2
    os.kill(min(first), signal.SIGKILL)
    for _ in range(2):
        await ann.ask(room, "!hint", "Hint")
    second = workers()
    assert second and not first & second
    scene.daemon.kill()
    await until(lambda: not any(map(is_running, first | second)))


@pytest.mark.parametrize("how", ["refuses", "leaves out encryption"])
async def test_a_server_that_makes_no_encrypted_room_gets_one_try_and_all_are_told(stage, how):
    def answer(path, data):
        if not path.endswith("/createRoom"):
            return None
        if how == "refuses":
            return 403, {"errcode": "M_FORBIDDEN", "error": "Room creation has been disabled."}
        body = json.loads(data) | {"initial_state": []}
        return 200, stage.server.call(path, body, stage.login["token"])

    stage.daemon.sections["monitoring"] = {"port": free_port()}
    async with stage.proxied() as proxy:
        proxy.answer = answer
        await stage.daemon.start()
        ann = await stage.player("ann")
        room = await stage.room(ann)
        await ann.ask(room, "!solo club", "won't make an encrypted chat")
        for _ in range(3):
            await ann.ask(room, "hand\nscore", "Game to")
        assert "won't make an encrypted private chat" in stage.daemon.health()
        assert proxy.paths.count(f"{API}/createRoom") == 1 and list(ann.nio.rooms) == [room]
        ann.skip()
        await ann.open_room(stage.bot, is_direct=True)
        await ann.expect("Your hand:")


async def test_a_player_who_keeps_leaving_gets_only_so_many_chats(scene):
    room, ann = await scene.solo()
    for _ in range(MOST_CHATS_A_DAY - 1):
        await ann.nio.room_leave(ann.dm)
        await ann.ask(room, "hand", "Your hand:")
    await ann.nio.room_leave(ann.dm)
    await ann.ask(room, "hand", "start an encrypted chat with me")


async def test_a_spam_filter_costs_only_the_message_that_it_refuses(stage):
    spam = (403, {"errcode": "M_FORBIDDEN", "error": "This message has been rejected as spam"})
    async with stage.proxied() as proxy:
        proxy.answer = lambda path, data: "/send/" in path and b"casino" in data and spam
        await stage.daemon.start()
        ann = await stage.player("ann")
        room = await stage.room(ann, encrypted=False)
        await ann.ask(room, "!solo club", "Your turn to bid")
        ann.skip()
        await ann.say(ann.dm, "say see you at the casino\npause")
        await ann.expect("perhaps as spam", timeout=20)
        await until(lambda: any(h.room_id == room and "paused" in h.body for h in ann.from_bot), 20)

        proxy.answer = lambda path, _: f"{room}/send/" in path and spam
        await ann.ask(room, "!rules", "refusing my messages to the room")
        proxy.answer = lambda path, _: None
        await ann.expect("10-Point Pitch is for")
    assert not any("no longer in the room" in heard.body for heard in ann.from_bot)


async def test_a_message_too_long_for_one_event_comes_whole_and_once_in_several(stage):
    (stage.folder / "words").mkdir()
    lines = "% for n in range(400)\nАлександр Кузнецов <{{ n }}> 🎴\n% endfor\n"
    override = "% block greeting\nHello\n" + lines + "{{ '🎴' * 9000 }}\nThe end\n% endblock\n"
    (stage.folder / "words/help.j2").write_text(override, "utf-8")
    stage.daemon.sections["templates"] = {"directory": "../words"}
    limited = [(429, {"errcode": "M_LIMIT_EXCEEDED", "retry_after_ms": 100})]
    async with stage.proxied() as proxy:
        proxy.answer = lambda path, _: path.endswith("-2") and limited and limited.pop()
        await stage.daemon.start()
        ann = await stage.player("ann")
        await stage.room(ann)
        await ann.expect("The end")
    whole = "\n".join(heard.body for heard in ann.from_bot)
    assert re.findall(r"Кузнецов <(\d+)>", whole) == list(map(str, range(400))) and not limited
    assert whole.count("🎴") == 9400 and "&lt;0&gt;" in ann.from_bot[0].content["formatted_body"]
