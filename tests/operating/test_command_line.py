"""What an operator types, and what they are told."""

import json
import re
import socket
import subprocess
import sys
import urllib.request
from contextlib import suppress
from pathlib import Path

import pytest

from tenpoint import config
from tenpoint.demo.homeserver import free_port
from tenpoint.problem import Problem
from tests.support.daemon import one_line, tenpoint, until
from tests.support.matrix import PASSWORD

ROOT = Path(__file__).parents[2]
EXAMPLE = (ROOT / "config.example.toml").read_text()


def load(tmp_path, text):
    (tmp_path / "config.toml").write_bytes(text.encode())
    return config.load(tmp_path / "config.toml")


def test_the_example_loads_and_shows_every_key(tmp_path):
    plain = load(tmp_path, EXAMPLE)
    assert plain.matrix.password_file == tmp_path / "matrix-password"
    assert load(tmp_path, "\ufeff" + EXAMPLE.replace("\n", "\r\n")) == plain
    assert plain.web is None
    uncommented = re.sub(r"^# (\w+ = |\[\w+\]$)", r"\1", EXAMPLE, flags=re.M)
    for _, section in load(tmp_path, uncommented):
        given = {key.removesuffix("_file") for key in section.model_fields_set}
        assert given == {key.removesuffix("_file") for key in type(section).model_fields}


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("user_id", "userid", "unknown key matrix.userid; did you mean matrix.user_id?"),
        ("[turns]", "[turn]", "unknown key turn; did you mean turns?"),
        ('"12h"', "12", "turns.remind_after: write a length of time"),
        ('allow = ["*:example.org"]', "", "matrix.allow is required"),
        ("@pitch:example.org", "pitch", "should look like @pitch:example.org"),
        ('password_file = "mail-password"', "", "mail: needs password"),
        ('"imap.example.org"', '"imap.example.org:993"', "mail.example.org, with no port"),
        ('"smtp.example.org"', '"smtps://smtp.example.org"', "mail.smtp_host: should look like"),
        ("[mail]", "[mail", "at line"),
    ],
)
def test_a_mistake_in_the_configuration_is_named(tmp_path, old, new, told):
    with pytest.raises(Problem, match=re.escape(told)):
        load(tmp_path, EXAMPLE.replace(old, new))


def test_a_secret_can_come_from_a_file_or_the_environment(tmp_path, monkeypatch):
    (tmp_path / "matrix-password").write_bytes(b"from a file\r\n")
    assert load(tmp_path, EXAMPLE).matrix.secret("password") == "from a file"
    monkeypatch.setenv("TENPOINT_MATRIX__PASSWORD", "12345")
    assert load(tmp_path, EXAMPLE).matrix.secret("password") == "12345"


async def test_what_stops_a_start_gets_one_line(stage):
    daemon, matrix = stage.daemon, stage.daemon.sections["matrix"]
    for change, told in (
        ({"pasword": "x"}, "unknown key matrix.pasword"),
        ({"password": "wrong"}, "refused the password"),
        ({"access_token": "wrong", "password": ""}, "refused matrix.access_token"),
        ({"homeserver": f"http://127.0.0.1:{free_port()}"}, "cannot reach the homeserver"),
        ({"homeserver": stage.server.url + "/elsewhere"}, "check matrix.homeserver"),
    ):
        daemon.sections["matrix"] = matrix | change
        assert told in one_line(daemon.run("run"))
    daemon.sections["matrix"] = matrix
    await daemon.start()
    assert "another Tenpoint daemon" in one_line(daemon.run("run"))


async def test_an_access_token_works_in_place_of_a_password(stage):
    matrix = stage.daemon.sections["matrix"]
    login = {"type": "m.login.password", "user": stage.bot, "password": matrix.pop("password")}
    matrix["access_token"] = stage.server.call("/_matrix/client/v3/login", login)["access_token"]
    for _ in range(2):
        await stage.daemon.start()
        assert stage.daemon.stop() == 0
    assert "the device is signed" in stage.daemon.run("check").stdout


async def test_another_identity_is_reported_and_can_be_replaced(scene):
    scene.daemon.stop()
    scene.daemon.sections["storage"]["directory"] = "afresh"
    await scene.daemon.start()
    assert "replace_identity" in scene.daemon.log
    assert "FAIL  cross-signing" in scene.daemon.run("check").stdout
    scene.daemon.stop()
    scene.daemon.sections["matrix"]["replace_identity"] = True
    await scene.daemon.start()
    assert "the device is signed" in scene.daemon.run("check").stdout


async def test_init_writes_a_configuration_that_passes_check(stage, tmp_path):
    path = tmp_path / "new/config.toml"

    def init(password):
        typed = "\n".join([stage.bot, stage.server.url, password, "@ann:localhost", *[""] * 4])
        return tenpoint("init", "--config", path, input=typed, start_new_session=True)

    assert "refused the password" in init("wrong").stderr and not path.exists()
    assert init(PASSWORD).returncode == 0
    assert PASSWORD not in path.read_text()
    assert path.with_name("matrix-password").stat().st_mode & 0o077 == 0
    assert tenpoint("check", "--config", path).returncode == 0


async def test_systemd_hears_ready_watchdog_and_stopping(stage, tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(tmp_path / "notify"))
        systemd.settimeout(10)
        await stage.daemon.start(NOTIFY_SOCKET=str(tmp_path / "notify"), WATCHDOG_USEC="1500000")
        assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
        assert stage.daemon.stop() == 0
        while (state := systemd.recv(99)) == b"WATCHDOG=1":
            pass
        assert state == b"STOPPING=1"
    assert all(p.stat().st_mode & 0o077 == 0 for p in stage.daemon.state.rglob("*"))


async def test_the_operator_can_watch_list_and_end_tables(stage):
    port = free_port()
    stage.daemon.sections["monitoring"] = {"port": port}
    await stage.daemon.start()
    _, ann = await stage.solo()
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    assert fetch(f"http://127.0.0.1:{port}/healthz").read() == b"ok\n"
    assert b"\ntenpoint_tables 1.0\n" in fetch(f"http://127.0.0.1:{port}/metrics").read()
    assert f"waits for Ann ({ann.id}) to bid" in stage.daemon.run("tables").stdout
    assert "no open table is called oak" in one_line(stage.daemon.run("tables", "--end", "oak"))
    assert stage.daemon.run("tables", "--end", "maple").returncode == 0
    await ann.expect("has ended table maple")
    assert not re.search(f"[♠♥♣♦]|{PASSWORD}|{stage.login['token']}", stage.daemon.log)


def test_replay_reads_every_record_and_fails_if_any_is_illegal():
    cases = [
        json.loads(line) for line in (ROOT / "tests/cases/records.jsonl").read_text().splitlines()
    ]
    lines = [json.dumps(case["record"]) for case in cases] + ["{oops", "[" * 100_000]
    ran = tenpoint("replay", "--json", "-", input="\ufeff" + "\r\n\r\n".join(lines))
    expected = [case["expect"] for case in cases] + [
        {"error": "...", "hand": None, "move": None}
    ] * 2
    results = [json.loads(line) for line in ran.stdout.splitlines()]
    assert [r | {"error": "..."} if "error" in r else r for r in results] == expected
    assert ran.returncode == 1
    told = tenpoint("replay", "-", input=json.dumps(cases[0]["record"], indent=2).lower())
    assert told.returncode == 0
    assert "Seat 2 bid 6 and made it.\nSeat 0 & Seat 2 took 8: " in told.stdout


@pytest.mark.parametrize("tampered", ["seed", "cuts", "deck"])
def test_verify_notices_tampering(chat, tampered):
    chat.dm("ann", "solo club")
    chat.dm("ann", "resign")
    record = chat.dm("ann", "export").told[0].letter.notes[0].facts["record"]
    assert tenpoint("verify", "-", input=json.dumps(record)).returncode == 0
    if tampered == "deck":
        record["hands"][0]["deck"].reverse()
    else:
        record["shuffle"][tampered] += "0"
    ran = tenpoint("verify", "-", input=json.dumps(record))
    assert ran.returncode == 1 and "NOT verified" in ran.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")
@pytest.mark.slow
async def test_the_demo_plays_resumes_and_leaves_no_process(tmp_path):
    def still_running():
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                found += [process] * (process / "cwd").readlink().is_relative_to(tmp_path)
        return found

    async def visit(text, expected, leave):
        output = tmp_path / "output"
        with output.open("w") as file:
            command = [sys.executable, "-m", "tenpoint", "demo"]
            demo = subprocess.Popen(
                command, cwd=tmp_path, stdin=subprocess.PIPE, stdout=file, text=True
            )
        try:
            await until(lambda: "Your turn to" in output.read_text(), 120, output.read_text)
            print(text, file=demo.stdin, flush=True)
            await until(lambda: expected in output.read_text(), 60, output.read_text)
        finally:
            leave(demo)
            await until(lambda: demo.poll() is not None and not still_running())
        return output.read_text()

    printed = await visit("bid 10", "name trump", lambda demo: demo.stdin.close())
    assert "password" in printed and re.search(
        r"http://127.0.0.1:\d+/sign-in#\w{16}\.\w{32}", printed
    )
    assert "Your turn to name trump" in await visit(
        "/room score", "Table maple", subprocess.Popen.kill
    )


def test_the_version_and_short_help():
    assert tenpoint("--version").stdout == "tenpoint 1.0.0\n"
    commands = tenpoint("-h").stdout.split("Commands:")[1]
    assert "people" in commands and "..." not in commands  # No summary is cut short.
    assert re.search(r"--ban +Free their seats", tenpoint("people", "-h").stdout)
