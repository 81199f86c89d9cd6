"""Cross-signing our own device, which nio can't do. Strict clients ignore an unsigned one."""

import secrets

from Crypto.Signature import eddsa
from nio import Api as NioApi
from unpaddedbase64 import encode_base64

from tenpoint import config
from tenpoint.matrix.api import Api, Json, MatrixError
from tenpoint.matrix.login import Login, password_auth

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
    return bool(theirs) and (
        seeds is None or _public(bytes.fromhex(seeds)[:32]) not in theirs.values()
    )


async def cross_sign(api: Api, settings: config.Matrix, login: Login, seeds: str) -> bool:
    """Sign the device, whose keys must be uploaded. False if another identity is in the way."""
    me, master, signer = login.user_id, bytes.fromhex(seeds)[:32], bytes.fromhex(seeds)[32:]
    published = await published_keys(api, me)
    if is_signed(published, login):
        return True
    identity = {
        "master_key": _key(me, master, "master"),
        "self_signing_key": _signed(_key(me, signer, "self_signing"), me, master),
    }
    if has_other_identity(published, me, seeds):
        if not settings.replace_identity:
            return False
        identity["auth"] = password_auth(settings)
    try:
        await api.call("POST", "keys", "device_signing", "upload", body=identity)
    except MatrixError as error:
        if "flows" not in error.body:
            raise
        if not settings.secret("password") or "auth" in identity:
            return False
        # Some servers want the password even for an account's first identity.
        identity["auth"] = password_auth(settings) | {"session": error.body.get("session")}
        await api.call("POST", "keys", "device_signing", "upload", body=identity)
    device = {
        key: value
        for key, value in (device_in(published, login) or {}).items()
        if key != "unsigned"
    }
    signed = {me: {login.device_id: _signed(device, me, signer)}}
    await api.call("POST", "keys", "signatures", "upload", body=signed)
    return True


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
