"""The floor: a bare nio bot that echoes. Arguments: homeserver, user, password, store folder."""

import asyncio
import sys

import nio


async def main(url, user, password, folder):
    client = nio.AsyncClient(url, user, store_path=folder)

    async def join(room, event):
        await client.join(room.room_id)

    async def echo(room, event):
        if event.sender != client.user_id:
            content = {"msgtype": "m.text", "body": event.body}
            await client.room_send(
                room.room_id, "m.room.message", content, ignore_unverified_devices=True
            )

    client.add_event_callback(join, nio.InviteMemberEvent)
    client.add_event_callback(echo, nio.RoomMessageText)
    await client.login(password)
    await client.sync_forever(30_000)


asyncio.run(main(*sys.argv[1:]))
