"""Finding a homeserver's client API, which is often not at the name in its users' ids."""

import re

from tenpoint.matrix.api import Api, MatrixError

TIMEOUT = 10


async def homeserver_of(user_id: str) -> str:
    """Where this user's server says that it is or, if it doesn't say, the best guess."""
    server = user_id.partition(":")[2]
    for name in dict.fromkeys([server, re.sub(r":\d+$", "", server)]):
        if found := await _named_at(f"https://{name}"):
            return found
    return f"https://{server}"


async def follow(api: Api) -> None:
    """If the configured address is only a server's name, go to the address that it gives."""
    try:
        await api.get("/_matrix/client/versions")
    except MatrixError as error:
        is_elsewhere = error.status in (200, 403, 404)
        if is_elsewhere and (found := await _named_at(api.homeserver)):
            api.homeserver = found


async def _named_at(url: str) -> str | None:
    api = Api(url)
    try:
        entry = (await api.get("/.well-known/matrix/client", TIMEOUT)).get("m.homeserver")
    except MatrixError:
        return None
    finally:
        await api.close()
    found = entry.get("base_url") if isinstance(entry, dict) else None
    # The password goes there, so an address with TLS may not lead to one without.
    schemes = ("https://", "http://") if url.startswith("http://") else ("https://",)
    return found.rstrip("/") if isinstance(found, str) and found.startswith(schemes) else None
