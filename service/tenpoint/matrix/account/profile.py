"""A name and a picture for the bot's account, so that its invitations don't look like spam."""

import asyncio
import logging

from tenpoint.matrix.api import Api, Json, MatrixError
from tenpoint.render.card_pictures import avatar

log = logging.getLogger(__name__)


async def fill_in(api: Api, me: str, name: str) -> None:
    """Set the name and picture, unless the operator has. A failure is retried at the next start."""
    try:
        profile = await _profile(api, me)
        has_avatar = bool(profile.get("avatar_url"))
        # A server names a new account after its id.
        is_untouched = profile.get("displayname") == me[1:].partition(":")[0] and not has_avatar
        if is_untouched or not profile.get("displayname"):
            await api.call("PUT", "profile", me, "displayname", body={"displayname": name})
        if not has_avatar:
            url = await api.upload(await asyncio.to_thread(avatar), "image/png")
            await api.call("PUT", "profile", me, "avatar_url", body={"avatar_url": url})
    except Exception as error:  # Even a fault in drawing must not stop the daemon.
        log.warning("could not give the account a name and a picture: %s", error)


async def _profile(api: Api, me: str) -> Json:
    try:
        return await api.call("GET", "profile", me)
    except MatrixError as error:
        if error.status != 404:
            raise
        return {}
