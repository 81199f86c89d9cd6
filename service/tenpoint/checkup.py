"""Trying all that a configuration names. It changes nothing, and is safe while the daemon runs."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import closing
from typing import NamedTuple

import aiosmtplib

from tenpoint import config, state
from tenpoint.mail import servers
from tenpoint.matrix import signing
from tenpoint.matrix.api import Api, MatrixError
from tenpoint.matrix.device import SPENT_TOKEN
from tenpoint.matrix.login import FOLDER, Login, log_in, saved_login
from tenpoint.problem import Problem
from tenpoint.render.wording import Wording
from tenpoint.store import agenda, memos


class Finding(NamedTuple):
    subject: str
    ok: bool
    detail: str


async def check(settings: config.Config) -> AsyncIterator[Finding]:
    seeds = None
    try:
        Wording(settings.templates.directory)
        yield Finding("templates", True, "they compile")
    except Problem as problem:
        yield Finding("templates", False, str(problem))
    try:
        detail, seeds = _database(settings)
        yield Finding("database", True, detail)
    except Problem as problem:
        yield Finding("database", False, str(problem))
        if settings.storage.directory is None and "STATE_DIRECTORY" not in os.environ:
            return
    if settings.matrix:
        folder = settings.directory / FOLDER
        saved = saved_login(folder) if os.access(folder, os.R_OK) else None
        has_store = saved is not None and saved.store_file(folder).exists() and not saved.retired
        for finding in await check_matrix(settings.matrix, saved if has_store else None, seeds):
            yield finding
    if settings.mail:
        for finding in await check_mail(settings.mail):
            yield finding


def _database(settings: config.Config) -> tuple[str, str | None]:
    places = (settings.directory, *settings.directory.parents)
    nearest = next(path for path in places if os.access(path, os.F_OK))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise Problem(f"cannot write to {nearest}; run as root, or change storage.directory")
    if not state.has_database(settings):
        return f"none yet; the first start makes one in {settings.directory}", None
    with closing(state.existing_database(settings)) as database, database.transaction() as session:
        detail = f"{database.engine.name}; open tables: {agenda.count_live(session)}"
        return detail, memos.read(session, "matrix").get("seeds")


async def check_matrix(
    settings: config.Matrix, saved: Login | None = None, seeds: str | None = None
) -> list[Finding]:
    api = Api(settings.homeserver)
    try:
        login = await log_in(api, settings)
        published = await signing.published_keys(api, login.user_id)
        if not settings.secret("access_token"):
            await api.call("POST", "logout")
    except Problem as problem:
        return [Finding("matrix login", False, str(problem))]
    except MatrixError as error:
        mend = "wait a few minutes" if error.retry_after else "check matrix.homeserver"
        return [Finding("matrix login", False, f"{error}; {mend}")]
    finally:
        await api.close()
    findings = [Finding("matrix login", True, f"{login.user_id} at {settings.homeserver}")]
    if signing.device_in(published, login) and (not saved or saved.device_id != login.device_id):
        findings.append(Finding("encryption", False, SPENT_TOKEN))
    elif saved and signing.device_in(published, saved):
        findings.append(Finding("encryption", True, f"device {saved.device_id} has its keys"))
    else:
        findings.append(Finding("encryption", True, "the next start sets up a device"))
    if saved and signing.is_signed(published, saved):
        findings.append(Finding("cross-signing", True, "the device is signed"))
    elif (
        signing.has_other_identity(published, login.user_id, seeds)
        and not settings.replace_identity
    ):
        findings.append(Finding("cross-signing", False, signing.OTHER_IDENTITY))
    else:
        findings.append(Finding("cross-signing", True, "the next start signs the device"))
    return findings


async def check_mail(settings: config.Mail) -> list[Finding]:
    try:
        tls = servers.tls_context(settings)
        settings.secret("password")
    except Problem as problem:
        return [Finding("mail", False, str(problem))]
    try:
        mailbox = await asyncio.to_thread(servers.Mailbox, settings, tls)
        with closing(mailbox):
            await asyncio.to_thread(mailbox.idle, 0)
        imap = Finding("imap", True, f"{settings.imap_host} opens the inbox")
    except servers.IMAP_ERRORS as error:
        imap = Finding("imap", False, servers.advice("imap", settings, error))
    try:
        async with servers.smtp_session(settings, tls) as session:
            await session.mail(settings.address)
        smtp = Finding("smtp", True, f"{settings.smtp_host} will take our mail")
    except (aiosmtplib.SMTPException, OSError) as error:
        smtp = Finding("smtp", False, servers.advice("smtp", settings, error))
    return [imap, smtp]
