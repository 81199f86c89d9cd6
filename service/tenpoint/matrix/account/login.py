"""Logging in to Matrix by token or password, and saving the login for the next start."""

import re
import secrets
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from tenpoint import config
from tenpoint.files import replace_durably
from tenpoint.matrix.api import Api, MatrixError
from tenpoint.problem import Problem

FOLDER = "matrix"
"""The folder, in the state directory, for the saved login and nio's encryption store."""


class LoginRefused(Problem):
    pass


class Login(BaseModel):
    user_id: str
    device_id: str
    token: str = Field(repr=False)
    pickle_key: str = Field(default_factory=secrets.token_hex, repr=False)
    retired: bool = False
    """Set on restoring a backup. The keys may be out of date, so a new device must take over."""

    def store_file(self, folder: Path) -> Path:
        return folder / f"keys-{self.device_id.encode().hex()}.db"

    def save(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, exist_ok=True)
        draft = folder / "login.draft"
        draft.touch(0o600)
        draft.write_text(self.model_dump_json(), "utf-8")
        replace_durably(draft, folder / "login.json")


def saved_login(folder: Path) -> Login | None:
    try:
        return Login.model_validate_json((folder / "login.json").read_bytes())
    except (FileNotFoundError, ValidationError):
        return None


async def log_in(api: Api, settings: config.Matrix) -> Login:
    """Log in by the configured token, or else by the password. Raises Problem or MatrixError."""
    token = given_token(settings)
    if token and (login := await try_token(api, settings, token)):
        return login
    return await use_password(api, settings)


def given_token(settings: config.Matrix) -> str:
    return (settings.secret("access_token") or "").strip()


async def try_token(api: Api, settings: config.Matrix, token: str) -> Login | None:
    """The login that a token belongs to, or None if the homeserver doesn't know the token."""
    api.token = token
    try:
        who = await api.call("GET", "account", "whoami")
    except MatrixError as error:
        if error.status == 401 and not error.is_about_account:
            return None
        raise
    if who["user_id"] != settings.user_id or not who.get("device_id"):
        raise Problem(f"matrix.access_token is not for a device of {settings.user_id}")
    return Login(user_id=who["user_id"], device_id=who["device_id"], token=token)


async def use_password(api: Api, settings: config.Matrix, device_id: str | None = None) -> Login:
    if not settings.secret("password"):
        raise Problem(
            "the homeserver refused matrix.access_token; issue a new one, or give a password"
        )
    api.token = ""
    body = password_auth(settings) | {"initial_device_display_name": "Tenpoint"}
    try:
        device = {"device_id": device_id} if device_id else {}
        answer = await api.call("POST", "login", body=body | device)
    except MatrixError as error:
        if error.status == 403 and error.is_final:
            raise LoginRefused(_why_refused(error, settings.user_id)) from None
        raise
    api.token = answer["access_token"]
    return Login(user_id=answer["user_id"], device_id=answer["device_id"], token=api.token)


def _why_refused(error: MatrixError, user_id: str) -> str:
    """Explain a refused login. The password may be right: some servers limit a user's devices."""
    reason = " ".join(str(error.body.get("error", error.body["errcode"])).split())
    if re.search("password|credentials", reason, re.I):
        mend = "check matrix.user_id and matrix.password"
        return f"the homeserver refused the password for {user_id} ({reason}); {mend}"
    return f"the homeserver refused to log {user_id} in: {reason}"


def password_auth(settings: config.Matrix) -> dict[str, object]:
    return {
        "type": "m.login.password",
        "identifier": {"type": "m.id.user", "user": settings.user_id},
        "password": settings.secret("password"),
    }
