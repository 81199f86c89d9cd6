"""Cross-signing our own device, which nio can't do. Strict clients ignore an unsigned one."""

import secrets

from Crypto.Signature import eddsa
from nio import Api as NioApi
from unpaddedbase64 import encode_base64

from tenpoint import config
from tenpoint.matrix.account.login import Login, password_auth
from tenpoint.matrix.api import Api, Json, MatrixError

OTHER_IDENTITY = (
    "this account has a cross-signing identity that Tenpoint did not make, so strict clients "
    "can't read the bot. Restore a backup, or set matrix.replace_identity = true for one start"
)


def new_seeds() -> str:
    """The master seed and the self-signing seed, in hex."""
    return secrets.token_hex(64)


async def published_keys(api: Api, user_id: str) -> Json:
    return await api.call("POST", "keys", "query", body={"device_keys": {user_id: []}})


def device_in(published: Json, login: Login) -> Json | None:
    device: Json | None = published["device_keys"].get(login.user_id, {}).get(login.device_id)
    return device


def is_signed(published: Json, login: Login) -> bool:
    signer = published.get("self_signing_keys", {}).get(login.user_id, {}).get("keys", {})
    signatures = (device_in(published, login) or {}).get("signatures", {}).get(login.user_id, {})
    return any(key_id in signatures for key_id in signer)


def has_other_identity(published: Json, user_id: str, seeds: str | None) -> bool:
    theirs = published.get("master_keys", {}).get(user_id, {}).get("keys")
    ours = seeds and _public(bytes.fromhex(seeds)[:32])
    return bool(theirs) and ours not in theirs.values()


async def cross_sign(api: Api, settings: config.Matrix, login: Login, seeds: str) -> str | None:
    """Sign our device, once its keys are uploaded. Returns None, or on failure what to fix."""
    me, master, signer = login.user_id, bytes.fromhex(seeds)[:32], bytes.fromhex(seeds)[32:]
    published = await published_keys(api, me)
    if is_signed(published, login):
        return None
    if has_other_identity(published, me, seeds) and not settings.replace_identity:
        return OTHER_IDENTITY
    identity = {
        "master_key": _key(me, master, "master"),
        "self_signing_key": _signed(_key(me, signer, "self_signing"), me, master),
    }
    if challenge := await _upload_identity(api, identity):
        if obstacle := _obstacle(challenge, settings):
            return obstacle
        identity["auth"] = password_auth(settings) | {"session": challenge.get("session")}
        if await _upload_identity(api, identity):
            return "the homeserver refused matrix.password for a new cross-signing identity"
    device = dict(device_in(published, login) or {})
    device.pop("unsigned", None)
    signed = {me: {login.device_id: _signed(device, me, signer)}}
    await api.call("POST", "keys", "signatures", "upload", body=signed)
    return None


async def obstacle_to_replacing(api: Api, settings: config.Matrix) -> str | None:
    """What would stop `cross_sign` from replacing the account's identity, or None. To find out
    without changing anything, this uploads a key that no server accepts."""
    try:
        challenge = await _upload_identity(api, {"master_key": _unusable_key(settings.user_id)})
    except MatrixError as error:
        if error.status != 400:
            raise
        return None
    return _obstacle(challenge, settings) if challenge else None


async def _upload_identity(api: Api, identity: Json) -> Json | None:
    """Upload cross-signing keys. Returns the server's challenge if it wants authentication."""
    try:
        await api.call("POST", "keys", "device_signing", "upload", body=identity)
    except MatrixError as error:
        if "flows" not in error.body:
            raise
        return error.body
    return None


def _obstacle(challenge: Json, settings: config.Matrix) -> str | None:
    flows = [flow.get("stages") for flow in challenge["flows"]]
    if ["m.login.password"] in flows and settings.secret("password"):
        return None
    need = "strict clients can't read the bot until its cross-signing identity is replaced"
    for stage in ("m.oauth", "org.matrix.cross_signing_reset"):
        if url := challenge.get("params", {}).get(stage, {}).get("url"):
            return f"{need}. Approve that at {url} as the bot, and then restart it"
    if ["m.login.password"] in flows:
        return f"{need}. For that, give matrix.password"
    return f"{need}, and the homeserver offers no way that Tenpoint can use"


def _unusable_key(user_id: str) -> Json:
    return {"user_id": user_id, "usage": ["master"], "keys": {}}


def _public(seed: bytes) -> str:
    return encode_base64(eddsa.import_private_key(seed).public_key().export_key(format="raw"))


def _key(user_id: str, seed: bytes, usage: str) -> Json:
    return {
        "user_id": user_id,
        "usage": [usage],
        "keys": {f"ed25519:{_public(seed)}": _public(seed)},
    }


def _signed(thing: Json, user_id: str, seed: bytes) -> Json:
    bare = {key: value for key, value in thing.items() if key != "signatures"}
    signer = eddsa.new(eddsa.import_private_key(seed), "rfc8032")
    signature = encode_base64(signer.sign(NioApi.to_canonical_json(bare).encode()))
    return bare | {"signatures": {user_id: {f"ed25519:{_public(seed)}": signature}}}
