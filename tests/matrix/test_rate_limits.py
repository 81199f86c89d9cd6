"""A rate limit on opening a private chat delays neither that player nor the others for long."""

import time

import pytest

from tests.support.daemon import until


def is_invitation(path):
    return "/state/m.room.member/" in path


def is_creation(path):
    return path.endswith("/createRoom")


def limited(seconds):
    return 429, {"errcode": "M_LIMIT_EXCEEDED", "retry_after_ms": seconds * 1000}


@pytest.mark.parametrize("is_step", [is_creation, is_invitation])
async def test_a_new_chat_keeps_its_place_through_a_short_rate_limit(stage, is_step):
    tries = []

    def limit_for_three_seconds(path, _):
        if not is_step(path):
            return None
        tries.append(time.monotonic())
        return limited(3) if tries[-1] < tries[0] + 2.9 else None

    async with stage.proxied() as proxy:
        await stage.daemon.start()
        ann = await stage.player("ann")
        room = await stage.room(ann)
        proxy.answer = limit_for_three_seconds
        await ann.say(room, "!solo club")
        await until(lambda: tries)
        await ann.ask(room, "!help", "!help all")
        assert len(tries) == 2, "the answer went first"
        await until(ann.open_prompt)
    assert len(tries) == 2, "a try was wasted"


@pytest.mark.parametrize("seconds", [0.2, 300])
async def test_an_invitation_that_is_always_limited_does_not_hold_up_the_rest(stage, seconds):
    async with stage.proxied() as proxy:
        await stage.daemon.start()
        ann = await stage.player("ann")
        room = await stage.room(ann)
        proxy.answer = lambda path, _: is_invitation(path) and limited(seconds)
        await ann.say(room, "!solo club")
        await until(lambda: any(map(is_invitation, proxy.paths)))
        await ann.expect("is open")
        assert not ann.private
