"""The questions that `tenpoint init` asks about the bot's Matrix account, mailbox and web page.

Each account is tested. If it doesn't work, only the answers that may be wrong are asked for again.
"""

import asyncio
import re
from pathlib import Path
from typing import Any

import typer
from pydantic import ValidationError

from tenpoint.config import HOST, MAIL_ADDRESS, MATRIX_ID, Account, Web, from_keys
from tenpoint.mail.servers import NO_OAUTH
from tenpoint.matrix.account import discovery
from tenpoint.operating import checkup
from tenpoint.problem import Problem

Answers = dict[str, Any]

_USER_ID = f"@?{MATRIX_ID.pattern.removeprefix('@')}"
_SERVER = re.compile(rf"(?P<host>{HOST.pattern})(?::(?P<port>[0-9]{{1,5}}))?")
_USUAL_PORTS = {"imap": 993, "smtp": 465}


def ask(question: str, default: str | None = None, shape: str = ".*") -> str:
    while True:
        answer = str(typer.prompt(question, default, show_default=bool(default))).strip()
        if re.fullmatch(shape, answer, re.I):
            return answer
        typer.echo("That doesn't look right.")


def ask_matrix() -> Answers | None:
    typed = ask("Its Matrix ID, like @pitch:example.org (empty for none)", "", f"|{_USER_ID}")
    if not typed:
        return None
    keys: Answers = {"user_id": "@" + typed.removeprefix("@")}
    _ask_homeserver(keys, asyncio.run(discovery.homeserver_of(keys["user_id"])))
    _ask_password(keys)
    keys["allow"] = _ask_allow("Who may open tables, like @you:example.org", None)
    refusals = 0
    while failure := _first_failure("matrix", keys):
        if failure.doubt == "identity":
            typer.echo("This account has a cross-signing identity, as it would if an app used it.")
            keys["replace_identity"] = typer.confirm(
                "Replace it, so that all apps can read the bot?"
            )
            if not keys["replace_identity"]:
                break
            continue
        typer.echo(failure.detail, err=True)
        if failure.doubt == "approval":
            break  # The operator can approve the new identity later.
        if failure.is_about_certificate and _ask_authority(keys):
            continue
        if failure.doubt == "server":
            _ask_homeserver(keys, keys["homeserver"])
            continue
        refusals += 1
        if refusals > 1:
            typed = ask("Its Matrix ID", keys["user_id"], _USER_ID)
            keys["user_id"] = "@" + typed.removeprefix("@")
        _ask_password(keys)
    else:
        typer.echo("That works.")
    return keys


def ask_mail() -> Answers | None:
    address = ask("Its email address (empty for none)", "", f"|{MAIL_ADDRESS.pattern}")
    if not address:
        return None
    typer.echo(f"The mailbox must take a password or an app password: {NO_OAUTH}.")
    keys: Answers = {"address": address}
    _ask_password(keys)
    for protocol in _USUAL_PORTS:
        _ask_mail_server(keys, protocol)
    keys["allow"] = _ask_allow("Who may open tables by mail (empty for nobody)", "")
    while failure := _first_failure("mail", keys):
        if failure.doubt == "plus":
            typer.echo("This server takes no plus addresses, so the bot won't use them.")
            keys["plus_addressing"] = False
            continue
        typer.echo(failure.detail, err=True)
        if failure.is_about_certificate and _ask_authority(keys):
            continue
        if failure.doubt in _USUAL_PORTS:
            _ask_mail_server(keys, failure.doubt)
        elif failure.doubt == "address":
            keys["address"] = ask("Its email address", keys["address"], MAIL_ADDRESS.pattern)
        else:
            keys["username"] = ask("Its username", keys.get("username", keys["address"]))
            _ask_password(keys)
    typer.echo("That works.")
    return keys


def ask_web() -> Answers | None:
    typer.echo("Players can also move on a web page, if you run a reverse proxy with HTTPS.")
    while typed := ask("Its address, like https://example.org/pitch (empty for none)", ""):
        try:
            web = Web(url=typed)
        except ValidationError as error:
            typer.echo(f"That {error.errors()[0]['msg'].removeprefix('Value error, ')}.")
            continue
        typer.echo(f"Have the proxy pass it to port {web.port}. `tenpoint check` tries that.")
        return {"url": web.url, "port": web.port}
    return None


def _ask_allow(question: str, default: str | None) -> list[str]:
    shape = r"(?:[^\s,*@]*[*@][^\s,]*(?:[\s,]+|$))" + ("+" if default is None else "*")
    return ask(f"{question} (* matches anything)", default, shape).replace(",", " ").split()


def _ask_homeserver(keys: Answers, default: str) -> None:
    keys["homeserver"] = ask("Its homeserver's address", default, r"(?:https?://)?[^\s/]+(?:/\S*)?")


def _ask_authority(keys: Answers) -> bool:
    """Returns whether an authority was named. If not, the server's own name must be wrong."""
    typer.echo("If a private authority signed the server's certificate, name its PEM file.")
    while typed := ask("The authority's file (empty for none)", ""):
        path = Path(typed).expanduser().absolute()
        try:
            Account(ca_file=path).tls_context()
        except Problem as problem:
            typer.echo(str(problem).partition(": ")[2], err=True)
            continue
        keys["ca_file"] = str(path)
        return True
    return False


def _ask_password(keys: Answers) -> None:
    question = "Its password (empty for the same)" if "password" in keys else "Its password"
    before = keys.get("password")
    keys["password"] = typer.prompt(question, before, hide_input=True, show_default=False)


def _ask_mail_server(keys: Answers, protocol: str) -> None:
    host, port, security = (f"{protocol}_{key}" for key in ("host", "port", "security"))
    guess = f"{protocol}.{keys['address'].partition('@')[2]}"
    typed = ask(f"Its {protocol.upper()} server", keys.get(host, guess), _SERVER.pattern)
    server = _SERVER.fullmatch(typed)
    assert server
    keys[host], old_port, keys[port] = server["host"], keys.get(port), 0
    likely_port = server["port"] or old_port or _USUAL_PORTS[protocol]
    while not 0 < keys[port] < 2**16:
        keys[port] = typer.prompt("  on port", int(likely_port), type=int)
    usual = "tls" if keys[port] == _USUAL_PORTS[protocol] else "starttls"
    usual = keys[security] if keys[port] == old_port else usual
    keys[security] = ask("  with tls, starttls or none", usual, "tls|starttls|none")


def _first_failure(name: str, keys: Answers) -> checkup.Finding | None:
    settings = from_keys({name: keys})
    if name == "matrix" and settings.matrix:
        findings = asyncio.run(checkup.check_matrix(settings.matrix))
    else:
        assert settings.mail
        findings = asyncio.run(checkup.check_mail(settings.mail))
    return next((finding for finding in findings if not finding.ok), None)
