"""Resuming the bot's saved Matrix device, or setting up a new one, with its keys and signature."""

import logging
from pathlib import Path

from tenpoint import config
from tenpoint.matrix.account import discovery, signing
from tenpoint.matrix.account.login import (
    Login,
    given_token,
    log_in,
    saved_login,
    try_token,
    use_password,
)
from tenpoint.matrix.api import Api
from tenpoint.matrix.encryption.devices import KEY_STORE_DOWN
from tenpoint.matrix.encryption.keys import Keys
from tenpoint.problem import Problem

log = logging.getLogger(__name__)

SPENT_TOKEN = (
    "matrix.access_token belongs to a device whose encryption keys are lost, out of date or held "
    "by another app. Issue a token for a new device, or give a password"
)


async def open_device(api: Api, settings: config.Matrix, folder: Path, seeds: str) -> Keys:
    """Raises Problem if the operator must act, and MatrixError if a later try may work."""
    login = saved_login(folder)
    check_owner(login, settings)
    await discovery.follow(api)
    keys = _stored_keys(api, login, folder) if login else None
    if not (login and keys and not login.retired and await _resume(api, settings, login, keys)):
        login, keys = await _new_device(api, settings, folder, login, keys)
    if login != saved_login(folder):
        login.save(folder)
    await keys.publish()
    if obstacle := await signing.cross_sign(api, settings, login, seeds):
        log.error(obstacle)
    return keys


def check_owner(login: Login | None, settings: config.Matrix) -> None:
    if login and login.user_id != settings.user_id:
        raise Problem(f"this state directory belongs to {login.user_id}, not {settings.user_id}")


def _stored_keys(api: Api, login: Login, folder: Path) -> Keys | None:
    if not login.store_file(folder).exists():
        return None
    try:
        return Keys(api, login, folder)
    except KEY_STORE_DOWN:
        raise  # The disk is at fault, and the keys on it are not to be thrown away.
    except Exception as error:  # A damaged file can fail in any of nio's layers.
        log.warning("the encryption store can't be read (%s)", type(error).__name__)
        return None


async def _resume(api: Api, settings: config.Matrix, login: Login, keys: Keys) -> bool:
    """Whether the saved device can go on, with a new token if its own was revoked."""
    if not await _find_token(api, settings, login):
        return False
    login.token = api.token
    published = signing.device_in(await signing.published_keys(api, login.user_id), login)
    if keys.match(published) if published else not keys.is_published:
        return True
    # The device was deleted. Some clients never trust one again once they have seen it go.
    if login.token != given_token(settings):
        await api.call("POST", "logout")
    return False


async def _find_token(api: Api, settings: config.Matrix, saved: Login) -> bool:
    """Give `api` a token for the saved device. Returns False if a new device must replace it."""
    given = given_token(settings)
    found = await try_token(api, settings, given) if given else None
    if found and found.device_id == saved.device_id:
        return True
    if found and not await _is_spent(api, found):
        return False
    if await try_token(api, settings, saved.token):
        return True
    if found and not settings.secret("password"):
        raise Problem(SPENT_TOKEN)
    log.warning("the access token no longer works; logging in again")
    return (await use_password(api, settings, saved.device_id)).device_id == saved.device_id


async def _is_spent(api: Api, login: Login) -> bool:
    """Whether a login's device has already published keys, which a new store would not have."""
    return bool(signing.device_in(await signing.published_keys(api, login.user_id), login))


async def _new_device(
    api: Api, settings: config.Matrix, folder: Path, old: Login | None, old_keys: Keys | None
) -> tuple[Login, Keys]:
    login = await log_in(api, settings)
    if login.token == given_token(settings) and await _is_spent(api, login):
        if not settings.secret("password"):
            raise Problem(SPENT_TOKEN)
        login = await use_password(api, settings)
    if old:
        log.warning("device %s can't go on; %s replaces it", old.device_id, login.device_id)
    folder.mkdir(mode=0o700, exist_ok=True)
    login.store_file(folder).unlink(missing_ok=True)
    keys = Keys(api, login, folder)
    if old_keys:
        keys.inherit(old_keys)
        old_keys.close()
    login.save(folder)
    if old and old.device_id != login.device_id:
        old.store_file(folder).unlink(missing_ok=True)
    return login, keys
