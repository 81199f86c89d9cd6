"""Play goes on after each thing that can go wrong around the daemon."""

import asyncio
import os
import random
import shutil

import pytest
import trustme

from tenpoint.demo.homeserver import NO_RATE_LIMITS, Homeserver, free_port
from tests.support.daemon import Daemon, until
from tests.support.matrix import (
    PASSWORD,
    Scene,
    assert_nothing_repeated,
    write_before_the_bot_joins,
)
from tests.support.proxy import Proxy

KILLS = int(os.environ.get("TENPOINT_TEST_KILLS", "8"))


@pytest.mark.timeout(300 + 20 * KILLS)
async def test_kills_at_random_moments_lose_and_repeat_nothing(scene):
    chance = random.Random(1)
    room, players = await scene.four("target 200")
    made = []
    for _ in range(KILLS):
        made += await scene.play(players, room, moves=chance.randint(1, 2))
        await asyncio.sleep(chance.uniform(0, 0.15))
        scene.daemon.kill()
        if chance.random() < 0.3:  # And again, somewhere in its start-up or its catching up.
            scene.daemon.launch()
            await asyncio.sleep(chance.uniform(0.8, 2))
            scene.daemon.kill()
        await scene.daemon.start()
    await scene.next_up(players)
    await asyncio.sleep(1)

    logged = iter(move for deal in scene.tables()[0].deals for _, move in deal.moves)
    typed = [move.translate(str.maketrans("♠♥♣♦", "SHCD")) for move in made if "disc" not in move]
    assert all(move in logged for move in typed)
    refusals = ("isn't your turn", "wasn't taken", "isn't the move", "couldn't decrypt")
    assert not [h.body for p in players for h in p.from_bot if any(r in h.body for r in refusals)]
    assert_nothing_repeated(players)


async def test_502s_cause_no_busy_loop_and_a_lost_answer_no_second_message(stage):
    async with Proxy(stage.server.url) as proxy:
        stage.daemon.sections["matrix"]["homeserver"] = proxy.url
        await stage.daemon.start()
        room, ann = await stage.solo()
        proxy.fails, before = lambda path: True, len(proxy.paths)
        await ann.answer(room)
        await asyncio.sleep(5)
        assert len(proxy.paths) - before < 12
        lost = []
        proxy.fails = lambda path: False
        proxy.loses_answer = lambda path: (
            "/send/" in path and path not in lost and not lost.append(path)
        )
        await stage.play([ann], room, moves=2)
        await stage.next_up([ann])
        texts = [path for path in lost if not path.endswith("-picture")]  # A picture gets one try.
        await until(lambda: texts and all(proxy.paths.count(path) > 1 for path in texts))
    assert_nothing_repeated([ann])


async def test_a_room_key_that_fails_to_send_is_sent_again(stage):
    async with Proxy(stage.server.url) as proxy:
        stage.daemon.sections["matrix"]["homeserver"] = proxy.url
        await stage.daemon.start()
        tries = lambda: sum("/sendToDevice/" in path for path in proxy.paths)  # noqa: E731
        proxy.fails = lambda path: "/sendToDevice/" in path and tries() < 3
        _, ann = await stage.solo()
    assert ann.private


async def test_a_picture_that_cannot_be_uploaded_leaves_the_text(stage):
    async with Proxy(stage.server.url) as proxy:
        stage.daemon.sections["matrix"]["homeserver"] = proxy.url
        proxy.fails = lambda path: "/media/" in path
        await stage.daemon.start()
        _, ann = await stage.solo()
    assert ann.private[-1].content["msgtype"] == "m.text"


async def test_a_crash_during_the_key_upload_does_not_block_the_next(stage):
    async with Proxy(stage.server.url) as proxy:
        stage.daemon.sections["matrix"]["homeserver"] = proxy.url
        proxy.loses_answer = lambda path: path.endswith("/keys/upload")
        stage.daemon.launch()
        await until(lambda: "trying again" in stage.daemon.log)
        stage.daemon.kill()
        proxy.loses_answer = lambda path: False
        await stage.daemon.start()
        _, ann = await stage.solo()
    assert ann.private


async def test_one_time_keys_are_refilled_when_none_is_left(scene):
    ann = await scene.player("ann")
    wanted = {"one_time_keys": {scene.bot: {scene.login["device_id"]: "signed_curve25519"}}}

    def claim():
        path = "/_matrix/client/v3/keys/claim"
        claimed = scene.server.call(path, wanted, ann.nio.access_token)["one_time_keys"]
        return claimed and "fallback" not in str(claimed)

    scene.daemon.stop()
    while claim():
        pass
    await scene.daemon.start()
    assert await until(claim)


async def test_a_revoked_token_is_replaced(scene):
    room, ann = await scene.solo()
    await ann.ask(room, "score", "Game to")
    scene.server.call("/_matrix/client/v3/logout", {}, scene.login["token"])
    await ann.answer(room)
    assert len(await scene.play([ann], room, moves=3)) == 3


async def test_the_password_takes_over_from_a_configured_token_that_is_revoked(stage):
    login = {"type": "m.login.password", "user": stage.bot, "password": PASSWORD}
    token = stage.server.call("/_matrix/client/v3/login", login)["access_token"]
    stage.daemon.sections["matrix"]["access_token"] = token
    await stage.daemon.start()
    first = stage.login["device_id"]
    stage.server.call("/_matrix/client/v3/logout", {}, token)
    second = await until(lambda: stage.login["device_id"] != first and stage.login["device_id"])
    await until(lambda: stage.daemon.log.count("listening on Matrix") == 2)
    stage.daemon.stop()
    await stage.daemon.start()
    await stage.solo()
    assert stage.login["device_id"] == second and stage.daemon.run("check").returncode == 0


async def test_a_lost_encryption_store_is_replaced_under_the_same_identity(scene):
    room, ann = await scene.solo()
    scene.daemon.stop()
    shutil.rmtree(scene.daemon.state / "matrix")
    await scene.daemon.start()
    await until(lambda: scene.login["device_id"] in ann.nio.device_store[scene.bot])
    assert len(await scene.play([ann], room, moves=3)) == 3
    assert "ok    cross-signing: the device is signed" in scene.daemon.run("check").stdout


async def test_the_table_follows_a_room_upgrade(scene):
    room, ann = await scene.solo()
    path = f"/_matrix/client/v3/rooms/{room}/upgrade"
    new = scene.server.call(path, {"new_version": "12"}, ann.nio.access_token)["replacement_room"]
    scene.rooms.add(new)
    await ann.nio.room_invite(new, scene.bot)
    assert (await ann.expect("carries on here")).room_id == new
    assert len(await scene.play([ann], new, moves=3)) == 3


async def test_after_a_kick_play_goes_on_in_private_until_the_bot_is_back(scene):
    room, ann = await scene.solo()
    await ann.nio.room_kick(room, scene.bot)
    assert (await ann.expect("no longer in the room")).room_id != room
    await scene.play([ann], moves=2)
    await ann.nio.room_invite(room, scene.bot)
    assert (await ann.expect("carries on here")).room_id == room


async def test_reminders_survive_a_restart_and_an_outage_gives_one(stage):
    stage.daemon.sections["turns"] = {"remind_after": "3s", "remind_every": "4s", "limit": "off"}
    await stage.daemon.start()
    room, ann = await stage.solo()
    stage.daemon.kill()
    await asyncio.sleep(8)
    await stage.daemon.start()
    first = await ann.expect("Reminder")
    assert first.room_id != room and first.content["msgtype"] == "m.text"
    mention = await ann.expect("Reminder: Ann")
    assert mention.room_id == room and mention.content["m.mentions"] == {"user_ids": [ann.id]}
    assert sum("Reminder" in h.body and h.content["msgtype"] == "m.text" for h in ann.private) == 1


async def test_a_backup_restored_elsewhere_finishes_the_game(scene, tmp_path):
    room, ann = await scene.solo("target 12")
    await scene.play([ann], room, moves=1)
    await scene.next_up([ann])
    assert scene.daemon.run("backup", tmp_path / "saved.tar.gz").returncode == 0
    await scene.play([ann], room, moves=3)
    await scene.next_up([ann])
    await ann.ask(room, "!rules", "10-Point")
    scene.daemon.stop()
    assert "move it away" in scene.daemon.run("restore", tmp_path / "saved.tar.gz").stderr

    scene.daemon = Daemon(tmp_path / "elsewhere", matrix=scene.daemon.sections["matrix"])
    assert scene.daemon.run("restore", tmp_path / "saved.tar.gz").returncode == 0
    # The moves after the backup may have ended the game, and `play` stops at any "Game over".
    ann.heard[:] = [heard for heard in ann.heard if "Game over" not in heard.body]
    ann.skip()
    await scene.daemon.start()
    await ann.expect("restored from a backup")
    await ann.expect("Your turn to")
    await scene.play([ann], room)
    assert scene.tables()[0].outcome.winner is not None
    assert "the device is signed" in scene.daemon.run("check").stdout


@pytest.fixture
async def own_scene(tmp_path):
    """For tests that need a homeserver, or two, to themselves."""
    servers, scenes = [], []

    async def make(*wanted):
        servers.extend(wanted)
        await asyncio.gather(*(asyncio.to_thread(server.start) for server in wanted))
        scenes.append(Scene(wanted[0], tmp_path))
        await scenes[0].daemon.start()
        return scenes[0]

    yield make
    for scene in scenes:
        await scene.close()
    for server in servers:
        server.stop()


async def test_play_goes_on_after_the_homeserver_was_down(own_scene, tmp_path):
    scene = await own_scene(Homeserver(tmp_path / "synapse"))
    room, ann = await scene.solo()
    scene.server.stop()
    await asyncio.sleep(4)
    await asyncio.to_thread(scene.server.start)
    assert len(await scene.play([ann], room, moves=3)) == 3
    assert scene.daemon.log.count("trying again") <= 5
    assert_nothing_repeated([ann])


async def test_a_hand_is_played_across_two_federated_homeservers(own_scene, tmp_path):
    authority = trustme.CA()
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "tls")
    names = [f"127.0.0.1:{free_port()}" for _ in range(2)]
    servers = [Homeserver(tmp_path / f"synapse{number}") for number in range(2)]
    for server, name in zip(servers, names, strict=True):
        listener = {
            "port": int(name.split(":")[1]),
            "tls": True,
            "resources": [{"names": ["federation"]}],
        }
        server.config["listeners"].append(server.config["listeners"][0] | listener)
        server.config |= {
            "server_name": name,
            "tls_certificate_path": str(tmp_path / "tls"),
            "tls_private_key_path": str(tmp_path / "tls"),
            "federation_verify_certificates": False,
            "federation_domain_whitelist": names,
            "ip_range_blacklist": [],
            "rc_federation": {"sleep_limit": 1000, "concurrent": 20},
        }
    scene = await own_scene(*servers)
    room, players = await scene.four("target 1", servers=servers * 2)
    await scene.play(players, room)
    assert scene.tables()[0].sheet
    abroad = await scene.player("anna", servers[1])
    await write_before_the_bot_joins(scene, abroad, "rules")
    await abroad.expect("10-Point Pitch is for")


async def test_five_tables_play_under_the_default_rate_limit(own_scene, tmp_path):
    limits = {key: value for key, value in NO_RATE_LIMITS.items() if key == "rc_login"}
    scene = await own_scene(Homeserver(tmp_path / "synapse", settings=limits))
    players = [await scene.player(f"ann{number}") for number in range(5)]
    rooms = [await scene.room(player) for player in players]
    for player, room in zip(players, rooms, strict=True):
        await player.say(room, "!solo club")

    async def play(player):
        for _ in range(2):
            await (await scene.next_up([player], timeout=240)).answer()
        await scene.next_up([player], timeout=240)

    await asyncio.gather(*map(play, players))
    for player, room in zip(players, rooms, strict=True):
        await player.expect("Your cards are in our private chat", timeout=240)
        narration = [heard for heard in player.from_bot if heard.room_id == room]
        assert len(narration) - 1 < len(player.private), "prompts go first, and a backlog merges"
    assert_nothing_repeated(players)
