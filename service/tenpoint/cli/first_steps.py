"""`demo` and `init`."""

import asyncio
import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from tenpoint.cli.operating import DEFAULT_CONFIG, ConfigFile
from tenpoint.problem import Problem


def demo(
    directory: Annotated[
        Path, typer.Option(help="Where the demo keeps its game. Delete it to start afresh.")
    ] = Path(".demo"),
) -> None:
    """Play against three robots, through a real homeserver on this machine."""
    from importlib.util import find_spec

    if not (find_spec("synapse") and find_spec("prompt_toolkit")):
        raise Problem('the demo needs its extra: in the checkout, pip install ".[demo]"')
    from tenpoint.demo.show import run_demo

    run_demo(directory.absolute())


def init(config: ConfigFile = DEFAULT_CONFIG) -> None:
    """Ask for the bot's accounts, try them, and write a configuration."""
    if os.path.lexists(config):
        raise Problem(f"{config} exists; edit it, or name another file with --config")
    with suppress(OSError):
        config.parent.mkdir(parents=True, exist_ok=True)
    if not os.access(config.parent, os.W_OK):
        raise Problem(f"cannot write in {config.parent}; run as root, or give --config FILE")
    typer.echo("The bot needs a Matrix account of its own, a mailbox of its own, or both.")
    sections = {}
    if user_id := _ask("Its Matrix ID, like @pitch:example.org (empty for none)", "", r"|\S+:\S+"):
        sections["matrix"] = _tried("matrix", _ask_matrix(user_id))
    if address := _ask("Its email address (empty for none)", "", r"|\S+@\S+"):
        sections["mail"] = _tried("mail", _ask_mail(address))
    if not sections:
        raise Problem("nothing was written, as the bot needs at least one of the two")
    usual = "/var/lib/tenpoint" if config == DEFAULT_CONFIG else "state"
    _write(config, {"storage": {"directory": _ask("Where to keep the games", usual)}, **sections})
    typer.echo(f"Wrote {config}. To try it: tenpoint run --config {config}")


def _ask(question: str, default: str | None = None, shape: str = ".*") -> str:
    """Ask again until the answer has the right shape."""
    while True:
        answer = str(typer.prompt(question, default, show_default=bool(default))).strip()
        if re.fullmatch(shape, answer, re.I):
            return answer
        typer.echo("That doesn't look right.")


def _ask_allow(question: str, default: str | None) -> list[str]:
    shape = r"(?:[^\s,*@]*[*@][^\s,]*(?:[\s,]+|$))*"
    return _ask(f"{question} (* matches anything)", default, shape).replace(",", " ").split()


def _ask_matrix(user_id: str) -> dict[str, Any]:
    server = user_id.partition(":")[2]
    return {
        "homeserver": _ask("Its homeserver's address", f"https://{server}"),
        "user_id": "@" + user_id.removeprefix("@"),
        "password": typer.prompt("Its password", hide_input=True),
        "allow": _ask_allow("Who may open tables, like @you:example.org", None),
    }


def _ask_mail(address: str) -> dict[str, Any]:
    keys: dict[str, Any] = {"address": address}
    keys["password"] = typer.prompt("Its password", hide_input=True)
    for protocol, port in (("imap", "993"), ("smtp", "465")):
        keys[f"{protocol}_host"] = _ask(
            f"Its {protocol.upper()} server", f"{protocol}.{address.partition('@')[2]}"
        )
        keys[f"{protocol}_port"] = chosen = typer.prompt("  on port", int(port))
        usual = "tls" if chosen == int(port) else "starttls"
        keys[f"{protocol}_security"] = _ask(
            "  with tls, starttls or none", usual, "tls|starttls|none"
        )
    return keys | {"allow": _ask_allow("Who may open tables by mail (empty for nobody)", "")}


def _tried(name: str, keys: dict[str, Any]) -> dict[str, Any]:
    from tenpoint import checkup
    from tenpoint.config import from_keys

    settings = from_keys({name: keys})
    if name == "matrix" and settings.matrix:
        findings = asyncio.run(checkup.check_matrix(settings.matrix))
    else:
        assert settings.mail
        findings = asyncio.run(checkup.check_mail(settings.mail))
    for finding in findings:
        if not finding.ok and finding.subject != "cross-signing":
            raise Problem(f"{finding.detail}. Nothing was written")
    if any(not finding.ok for finding in findings):
        typer.echo("This account has a cross-signing identity, as it would if an app has used it.")
        keys["replace_identity"] = typer.confirm("Replace it, so that all apps can read the bot?")
    typer.echo("That works.")
    return keys


def _write(config: Path, sections: dict[str, dict[str, Any]]) -> None:
    os.umask(0o077)
    lines = ["# config.example.toml, in Tenpoint's source, explains every key."]
    for name, keys in sections.items():
        if "password" in keys:
            keys["password_file"] = f"{name}-password"
            config.with_name(keys["password_file"]).write_text(keys.pop("password") + "\n", "utf-8")
        lines += ["", f"[{name}]"]
        lines += [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in keys.items()]
    config.write_text("\n".join(lines) + "\n", "utf-8")
