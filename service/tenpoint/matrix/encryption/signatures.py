"""Verifying the signatures on other people's published keys, which may be malformed or forged."""

from typing import Any, NamedTuple

import vodozemac
from nio import Api as NioApi

from tenpoint.matrix.api import Json

_MALFORMED = (
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
    vodozemac.KeyException,
    vodozemac.SignatureException,
)


class Identity(NamedTuple):
    """A person's cross-signing keys. They verify a device by signing it with `signing_key`."""

    master_key: str
    signing_key: str

    def has_signed(self, device: Json) -> bool:
        return _is_signed(device, device["user_id"], self.signing_key, self.signing_key)


def identity_in(published: Json, user_id: str) -> Identity | None:
    """A user's identity in a key query's answer, or None unless its master key has signed it."""
    try:
        signer = published.get("self_signing_keys", {})[user_id]
        (master_key,) = published.get("master_keys", {})[user_id]["keys"].values()
        (signing_key,) = signer["keys"].values()
    except _MALFORMED:
        return None
    is_sound = _is_signed(signer, user_id, master_key, master_key)
    return Identity(master_key, signing_key) if is_sound else None


def is_sound_device(device: Any, user_id: str, device_id: str) -> bool:
    """Whether a published device has the expected ids and both its keys, and is self-signed."""
    try:
        vodozemac.Curve25519PublicKey.from_base64(device["keys"][f"curve25519:{device_id}"])
        own_key = device["keys"][f"ed25519:{device_id}"]
        is_this = (device["user_id"], device["device_id"]) == (user_id, device_id)
    except _MALFORMED:
        return False
    return is_this and device_id.isprintable() and _is_signed(device, user_id, device_id, own_key)


def _is_signed(thing: Any, user_id: str, key_id: Any, key: Any) -> bool:
    try:
        signature = thing["signatures"][user_id][f"ed25519:{key_id}"]
        covered = {name: thing[name] for name in thing.keys() - {"signatures", "unsigned"}}
        vodozemac.Ed25519PublicKey.from_base64(key).verify_signature(
            NioApi.to_canonical_json(covered).encode(),
            vodozemac.Ed25519Signature.from_base64(signature),
        )
    except _MALFORMED:
        return False
    return True
