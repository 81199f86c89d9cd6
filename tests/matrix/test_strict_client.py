"""matrix-js-sdk shares no code with nio, and here trusts only cross-signed devices."""

import asyncio
import json
import shutil
from pathlib import Path

from tests.support.daemon import until
from tests.support.matrix import PASSWORD
from tests.support.needs import need
from tests.support.prompts import answers

CLIENT = Path(__file__).parents[1] / "support/strict_client"


async def test_a_strict_client_plays_a_hand(scene):
    is_installed = shutil.which("node") and (CLIENT / "node_modules").exists()
    need(is_installed, "needs Node, and `npm install` in tests/support/strict_client")
    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
    node = await asyncio.create_subprocess_exec("node", CLIENT / "strict_client.mjs", **pipes)
    lines = []

    async def read():
        async for line in node.stdout:
            lines.append(json.loads(line))

    async def do(op, **arguments):
        number = len(lines)
        node.stdin.write(
            json.dumps({"id": f"{op} {number}", "op": op, **arguments}).encode() + b"\n"
        )
        answer = await until(
            lambda: next((a for a in lines if a.get("id") == f"{op} {number}"), None)
        )
        assert answer["ok"], answer
        return answer

    async def hear(*texts, after=0):
        def find():
            return [m for m in lines[after:] if any(text in m.get("body", "") for text in texts)]

        return (await until(find, 60, lambda: str(lines[-8:])))[0]

    reader = asyncio.create_task(read())
    try:
        ann = scene.server.register(f"ann{scene.tag}", PASSWORD)
        await do("login", url=scene.server.url, user=ann, password=PASSWORD)
        room = (await do("create_room", name="Cards", invite=[scene.bot]))["room_id"]
        await hear("Hello")
        assert all((await do("devices", user_id=scene.bot))["devices"].values())
        text, where = "!solo club target 1", room
        while True:
            before = len(lines)
            await do("send", room_id=where, body=text)
            heard = await hear("Your turn to", "Game over", after=before)
            if "Game over" in heard["body"]:
                break
            assert heard["encrypted"] and heard["room_id"] != room
            text, where = answers(heard["body"]), heard["room_id"] if where == room else room
        read_ids = {line["event_id"] for line in lines if line.get("event") == "message"}
        assert not [
            m for m in lines if m.get("event") == "undecryptable" and m["event_id"] not in read_ids
        ]
    finally:
        node.kill()
        await node.wait()
        await reader
