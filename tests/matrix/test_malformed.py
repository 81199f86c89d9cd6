"""No shape of an event, a device or a key costs anyone else anything.

Real events and keys are spoilt in every way that `mutations` knows, and fed to the real channel.
`test_hostile_input.py` sends some of them through Synapse.
"""

import json

import pytest

from tenpoint.matrix import api
from tenpoint.matrix.encryption import undecrypted
from tenpoint.matrix.encryption.keys import MEGOLM
from tests.support.chat import ROOM
from tests.support.matrix import cross_signing_keys, signed
from tests.support.mutations import every_mutation
from tests.support.offline_channel import ANN, BOT, EVE, IDS, event


def renumbered(events):
    """So that none is passed over as a repeat."""
    for each in events:
        if str(each.get("event_id")).startswith("$"):
            each["event_id"] = f"$e{next(IDS)}"
        yield each


@pytest.mark.parametrize(
    ("kind", "content"),
    [
        ("m.room.message", {"msgtype": "m.text", "body": "hi", "m.relates_to": {"rel_type": "x"}}),
        ("m.room.member", {"membership": "join", "displayname": "Eve"}),
        ("m.room.encryption", {"rotation_period_ms": 1, "rotation_period_msgs": 1}),
        ("m.room.power_levels", {"users": {BOT: 0}, "events": {"m.room.encrypted": 0}}),
        ("m.room.topic", {"topic": "Cards"}),
        ("m.room.tombstone", {"replacement_room": "!new:example.org"}),
    ],
)
async def test_an_event_of_any_shape(bot, kind, content):
    key = {"m.room.message": {}, "m.room.member": {"state_key": EVE}}.get(kind, {"state_key": ""})
    for spoilt in renumbered(every_mutation(event(kind, EVE, content, **key))):
        await bot.sync([spoilt])
        bot.channel._rooms[ROOM].lets_speak(BOT)
    await bot.sync([event("m.room.power_levels", ANN, {}, state_key="")])
    assert await bot.hears_ann(after=[None, [], "abc"]) and await bot.reaches_ann()


async def test_an_invitation_of_any_shape(bot):
    invitation = event("m.room.member", EVE, {"membership": "invite", "is_direct": True})
    assert await bot.hears_ann(invitations=every_mutation(invitation | {"state_key": BOT}))


@pytest.mark.parametrize("key_comes_late", [False, True])
async def test_an_encrypted_event_of_any_shape(bot, monkeypatch, key_comes_late):
    monkeypatch.setattr(undecrypted, "MOST_EACH", 1000)
    key = bot.eve.new_room_key()
    spoilt = renumbered(every_mutation(bot.eve.says("hello")))
    await bot.sync(spoilt, [] if key_comes_late else [key])
    assert await bot.hears_ann(to_device=[key])
    await bot.channel._intake.undecrypted.load()
    assert await bot.hears_ann()


async def test_any_shape_inside_an_encrypted_event(bot):
    content = {"msgtype": "m.text", "body": "hello", "m.relates_to": {"m.in_reply_to": {}}}
    for inner in every_mutation({"type": "m.room.message", "content": content}):
        bot.eve.olm.outbound_group_sessions[ROOM].message_count = 0
        await bot.sync([bot.eve.encrypted(inner)])
    assert await bot.hears_ann()


async def test_a_room_key_of_any_shape(bot):
    withheld = {"type": "m.room_key.withheld", "sender": EVE, "content": {"session_id": "abc"}}
    spoilt = [*every_mutation(bot.eve.new_room_key()), *every_mutation(withheld), None, "abc"]
    assert await bot.hears_ann(to_device=[*spoilt, bot.ann.new_room_key()])


@pytest.mark.parametrize("is_signed_afresh", [False, True])
@pytest.mark.slow
async def test_a_device_of_any_shape(bot, is_signed_afresh):
    for number, device in enumerate(every_mutation(bot.eve.device)):
        name = f"D{number}"
        device = json.loads(json.dumps(device).replace("PHONE", name))
        if is_signed_afresh and "ud800" not in json.dumps(device):
            device.pop("signatures", None)
            device["signatures"] = {EVE: {f"ed25519:{name}": bot.eve.olm.sign_json(device)}}
        bot.publish(EVE, {"device_keys": {EVE: {name: device}}})
        key = dict(next(iter(bot.eve.one_time_key.values())))
        key["signatures"] = {EVE: {f"ed25519:{name}": key["signatures"][EVE]["ed25519:PHONE"]}}
        bot.claimable[EVE] = {name: {"signed_curve25519:1": key}}
        assert await bot.reaches_ann(), device


async def test_a_one_time_key_of_any_shape(bot):
    bot.keys._olm.session_store[bot.eve.olm.account.identity_keys["curve25519"]].clear()
    for claimed in every_mutation({EVE: {"PHONE": bot.eve.one_time_key}}):
        bot.claimable |= claimed
        bot.keys.devices._claimed_at.clear()
        assert await bot.reaches_ann(), claimed


@pytest.mark.parametrize("key", ["abc", "A" * 43, 5, None])
async def test_a_useless_one_time_key_that_is_properly_signed(bot, key):
    bot.keys._olm.session_store[bot.eve.olm.account.identity_keys["curve25519"]].clear()
    signatures = {EVE: {"ed25519:PHONE": bot.eve.olm.sign_json({"key": key})}}
    bot.claimable[EVE] = {"PHONE": {"signed_curve25519:1": {"key": key, "signatures": signatures}}}
    assert await bot.reaches_ann()


@pytest.mark.slow
async def test_only_a_whole_chain_of_signatures_makes_a_device_signed(bot):
    master, signer, signing_seed = cross_signing_keys(EVE)
    whole = {
        "device_keys": {EVE: {"PHONE": signed(bot.eve.device, EVE, signing_seed)}},
        "master_keys": {EVE: {"keys": master["keys"]}},
        "self_signing_keys": {EVE: signer},
    }
    for keys in [whole, *every_mutation(whole), whole]:
        bot.publish(EVE, keys)
        assert await bot.reaches_ann()
        devices = bot.keys.devices
        is_signed = any(map(devices.is_signed, devices.active([EVE])))
        assert is_signed == (keys is whole), keys


def test_json_that_python_cannot_hold_loses_only_that_part():
    deep = '{"a":' * 5000 + '"]}\\""' + "}" * 5000
    for odd in (deep, "9" * 5000):
        parsed = api._parsed(f'{{"before": [1], "odd": {odd}, "after": "[{{"}}'.encode())
        assert (parsed["before"], parsed["after"]) == ([1], "[{")


async def test_plaintext_goes_by_the_timelines_order_and_not_by_its_own_time(bot):
    def plain():
        return event("m.room.message", ANN, {"msgtype": "m.text", "body": "!rules"})

    bot.chat.settle()
    await bot.sync([plain() | {"origin_server_ts": 1}])
    assert "was not encrypted" in bot.chat.settle().room
    encryption = event("m.room.encryption", ANN, {"algorithm": MEGOLM}, state_key="")
    await bot.sync([plain(), encryption | {"unsigned": {"prev_content": {}}}])
    assert "is for" not in bot.chat.settle().room
    await bot.sync([plain(), encryption])
    assert "is for" in bot.chat.settle().room


async def test_a_rooms_own_period_for_keys_is_kept(bot):
    await bot.sync([event("m.room.encryption", ANN, {"rotation_period_msgs": 2}, state_key="")])
    room, readers = bot.channel._rooms[ROOM], await bot.keys.devices.reach([ANN])
    sent = [await bot.keys.encrypt(room, readers, {}, ()) for _ in range(6)]
    assert len({content["session_id"] for content in sent}) == 3


async def test_a_sender_whose_app_withholds_its_key_is_told_at_once(bot):
    bot.ann.new_room_key()
    move = bot.ann.says("!rules")
    content = {"code": "m.unverified", "session_id": move["content"]["session_id"]}
    await bot.sync([move], [{"type": "m.room_key.withheld", "sender": ANN, "content": content}])
    await bot.sync()
    assert "won't give me the key" in bot.chat.settle().room
