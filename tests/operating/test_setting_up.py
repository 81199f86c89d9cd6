"""`init` finds what it can, and `check` passes nothing that would fail in service."""

import asyncio
import os
import re
import socket
import ssl
from pathlib import Path

import pytest
import trustme
from aiohttp import web

from tenpoint import config
from tenpoint.demo.homeserver import NO_RATE_LIMITS, Homeserver, free_port
from tenpoint.model.policy import ChannelPolicy, Policy
from tenpoint.operating import allow_lists, checkup, unit_check
from tests.support.daemon import Daemon, tenpoint
from tests.support.mail import BOT, DOVECOT, MailStack
from tests.support.matrix import PASSWORD
from tests.support.needs import need

UNITS = Path(__file__).parents[2] / "systemd"
MAIL = '[mail]\naddress = "a@example.org"\nimap_host = "x"\nsmtp_host = "x"\n'


async def init(path, *answers, web=("",), **env):
    options = {"input": "\n".join([*answers, *web]) + "\n", "env": os.environ | env}
    return await asyncio.to_thread(
        tenpoint, "init", "--config", path, start_new_session=True, **options
    )


@pytest.mark.slow
async def test_init_and_the_daemon_find_the_homeserver_by_well_known(tmp_path):
    authority, port = trustme.CA(), free_port()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "tls")
    server, api_port = Homeserver(tmp_path / "synapse"), free_port()
    server.config["listeners"].append(
        server.config["listeners"][0] | {"port": api_port, "tls": True}
    )
    server.config |= dict.fromkeys(
        ("tls_certificate_path", "tls_private_key_path"), f"{tmp_path}/tls"
    )
    server.config["server_name"], api = f"127.0.0.1:{port}", f"https://127.0.0.1:{api_port}"

    async def website(request):
        if request.path == "/.well-known/matrix/client":
            return web.json_response({"m.homeserver": {"base_url": api + "/"}})
        return web.Response(status=404, text="<h1>Not here</h1>")

    runner = web.ServerRunner(web.Server(website))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, ssl_context=tls).start()
    await asyncio.to_thread(server.start)
    bot, trust = server.register("pitch", PASSWORD), {"SSL_CERT_FILE": f"{tmp_path}/ca.pem"}
    keys = {"user_id": bot, "password": PASSWORD, "allow": ["*"]}
    daemon = Daemon(tmp_path / "bot", matrix=keys | {"homeserver": f"127.0.0.1:{port}"})
    try:
        ran = await init(tmp_path / "config.toml", bot, "", PASSWORD, "*", "", "", **trust)
        assert ran.returncode == 0, ran.stdout + ran.stderr
        assert config.load(tmp_path / "config.toml").matrix.homeserver == api
        await daemon.start(**trust)
        daemon.stop()
        private = tmp_path / "private/config.toml"
        ran = await init(private, bot, "", PASSWORD, "*", trust["SSL_CERT_FILE"], "y", "", "")
        assert "name a private authority" in ran.stderr and ran.returncode == 0, ran.stdout
        daemon.sections["matrix"]["ca_file"] = str(config.load(private).matrix.ca_file)
        await daemon.start()
    finally:
        daemon.stop()
        server.stop()
        await runner.cleanup()


async def test_init_asks_again_only_for_what_was_wrong(stage, tmp_path):
    nowhere, path = f"http://127.0.0.1:{free_port()}", tmp_path / "config.toml"
    first = (stage.bot, nowhere, "wrong", "@ann:localhost")
    ran = await init(path, *first, stage.server.url, PASSWORD, "", "")
    assert "cannot reach" in ran.stderr and "refused the password" in ran.stderr
    matrix = config.load(path).matrix
    assert (matrix.allow, matrix.secret("password")) == (["@ann:localhost"], PASSWORD)


async def test_a_refused_login_gives_the_servers_own_reason(stage):
    limit = {"errcode": "M_FORBIDDEN", "error": "You have reached your device limit"}
    async with stage.proxied() as proxy:
        proxy.answer = lambda path, _: path.endswith("/login") and (403, limit)
        checked = await asyncio.to_thread(stage.daemon.run, "check")
    assert "device limit" in checked.stdout and "password" not in checked.stdout


async def test_an_identity_that_needs_approval_fails_check_with_its_address(scene):
    url = "https://account.example.org/?action=org.matrix.cross_signing_reset"
    challenge = {"flows": [{"stages": ["m.oauth"]}], "params": {"m.oauth": {"url": url}}}
    daemon = scene.daemon
    daemon.stop()
    daemon.sections["storage"]["directory"] = "afresh"
    daemon.sections["matrix"]["replace_identity"] = True
    assert daemon.run("check").returncode == 0
    async with scene.proxied() as proxy:
        proxy.answer = lambda path, _: "device_signing" in path and (401, challenge)
        checked = await asyncio.to_thread(daemon.run, "check")
        assert checked.returncode == 1 and url in checked.stdout
        await daemon.start()
        assert url in daemon.log


@pytest.mark.slow
async def test_check_finds_terms_that_are_not_accepted(tmp_path):
    terms = tmp_path / "terms/en"
    terms.mkdir(parents=True)
    consent = {"template_dir": str(terms.parent), "version": "1", "block_events_error": "Agree!"}
    settings = NO_RATE_LIMITS | {"user_consent": consent, "form_secret": "secret"}
    server = Homeserver(tmp_path / "synapse", settings=settings)
    server.start()
    try:
        keys = {"user_id": server.register("pitch", PASSWORD), "password": PASSWORD, "allow": ["*"]}
        checked = Daemon(tmp_path, matrix=keys | {"homeserver": server.url}).run("check")
    finally:
        server.stop()
    assert checked.returncode == 1 and "Agree!" in checked.stdout


async def test_check_finds_a_port_in_use_and_another_accounts_state(stage):
    daemon = stage.daemon
    with socket.create_server(("127.0.0.1", 0)) as other:
        daemon.sections["monitoring"] = {"port": other.getsockname()[1]}
        assert "FAIL  monitoring" in daemon.run("check").stdout
    await daemon.start()
    assert daemon.run("check").returncode == 0
    daemon.sections["matrix"]["user_id"] = stage.server.register(f"other{stage.tag}", PASSWORD)
    assert "belongs to" in daemon.run("check").stdout


@pytest.fixture
def failures(tmp_path, monkeypatch):
    """What `check` fails in a configuration, with the shipped units installed to run it."""
    monkeypatch.setenv("SYSTEMD_UNIT_PATH", str(tmp_path))
    for name in unit_check.UNITS:
        unit = (UNITS / name).read_text().replace("/etc/tenpoint", str(tmp_path))
        (tmp_path / name).write_text(unit)

    def check(text):
        (tmp_path / "config.toml").write_text(MAIL + text)
        findings = checkup.check_units(tmp_path / "config.toml", is_for_service=False)
        return [finding.detail for finding in findings if not finding.ok]

    return check


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('ca_file = "ca.pem"', "mail.ca_file: tenpoint.service does not load ca.pem"),
        ('ca_file = "/root/ca.pem"', "can't read /root/ca.pem"),
        ('[storage]\ndatabase_url_file = "url"', "tenpoint-backup.service does not load url"),
        ('[storage]\ndirectory = "state"', "use /var/lib/tenpoint"),
        ('[storage]\ndirectory = "/srv/pitch"', "use /var/lib/tenpoint"),
        ('[templates]\ndirectory = "ours"', "needs an absolute path"),
        ("[monitoring]\nport = 80", "below 1024"),
    ],
)
def test_what_the_unit_cannot_reach_fails(failures, text, told):
    assert told in "\n".join(failures(f'password_file = "mail-password"\n{text}'))


def test_a_file_that_a_drop_in_loads_passes(failures, tmp_path):
    text = 'password_file = "mail-password"\nca_file = "ca.pem"'
    (tmp_path / "tenpoint.service.d").mkdir()
    (tmp_path / "tenpoint.service.d/override.conf").write_text("LoadCredential=ca.pem:/etc/ca.pem")
    assert failures(text + '\n[storage]\ndirectory = "/var/lib/tenpoint"') == []


def test_a_secret_in_the_operators_shell_alone_fails(failures, monkeypatch):
    monkeypatch.setenv("TENPOINT_MAIL__PASSWORD", "secret")
    assert failures("") == ["TENPOINT_MAIL__PASSWORD is set here, but not for tenpoint.service"]


def test_with_no_unit_installed_the_shipped_one_is_assumed_only_for_the_service(tmp_path):
    path = tmp_path / "config.toml"
    path.write_text(MAIL + 'password_file = "mail-password"\nca_file = "ca.pem"')
    (warning,) = checkup.check_units(path, is_for_service=False)
    (failure,) = checkup.check_units(path, is_for_service=True)
    assert warning.ok and "mail.ca_file" in warning.detail and not failure.ok
    shipped = unit_check.Unit("", (UNITS / "tenpoint.service").read_text())
    assumed = unit_check.shipped_unit(Path("/etc/tenpoint/config.toml"))
    assert set(assumed.text.splitlines()) <= set(shipped.text.splitlines())


@pytest.mark.parametrize("status", [301, 307])
async def test_a_homeserver_that_redirects_is_followed(stage, status):
    asked = []

    async def moved(request):
        asked.append(request.method)
        return web.Response(
            status=status, headers={"Location": stage.server.url + request.raw_path}
        )

    site, port = web.ServerRunner(web.Server(moved)), free_port()
    await site.setup()
    await web.TCPSite(site, "127.0.0.1", port).start()
    stage.daemon.sections["matrix"]["homeserver"] = f"http://127.0.0.1:{port}"
    try:
        checked = await asyncio.to_thread(stage.daemon.run, "check")
        await stage.daemon.start()
    finally:
        await site.cleanup()
    assert checked.returncode == 0 and stage.server.url in checked.stdout and set(asked) == {"GET"}


@pytest.mark.parametrize(
    ("path", "answer", "told"),
    [
        ("/login", (200, {"flows": []}), "no access_token"),
        ("/createRoom", (403, {"errcode": "M_FORBIDDEN"}), "may not make private chats"),
    ],
)
async def test_check_names_an_answer_that_the_daemon_could_not_use(stage, path, answer, told):
    async with stage.proxied() as proxy:
        proxy.answer = lambda asked, _: asked.endswith(path) and answer
        checked = await asyncio.to_thread(stage.daemon.run, "check")
    assert checked.returncode == 1 and told in checked.stdout and not checked.stderr


@pytest.mark.parametrize(
    ("channel", "pattern", "can_match"),
    [
        *(
            ("matrix", it, True)
            for it in ("*", "*:example.org", "@ann*", "@a?n:*", "*.example.org")
        ),
        *(("matrix", it, False) for it in ("*@example.org", "@ann", "ann@example.org", "ann:*")),
        *(("mail", it, True) for it in ("*", "*@example.org", "Ann@*", "*example.org", "a*")),
        *(("mail", it, False) for it in ("*:example.org", "@example.org", "ann@", "@ann:*")),
    ],
)
def test_an_allow_pattern_that_can_match_nobody_gets_a_warning(channel, pattern, can_match):
    shape = config.MATRIX_ID if channel == "matrix" else config.MAIL_ADDRESS
    policy = Policy({channel: ChannelPolicy(shape, [pattern])})
    assert bool(list(allow_lists.warnings(policy))) != can_match


async def test_check_gives_the_version_and_warns_of_what_would_do_nothing(stage, tmp_path):
    for name in ("lobby.J2", "game.j2.txt", "notes.txt", "help.j2~", "help.j2", ".#help.j2"):
        (tmp_path / name).write_text("")
    stage.daemon.sections["templates"] = {"directory": str(tmp_path)}
    stage.daemon.sections["matrix"]["allow"].append("*@example.org")
    checked = stage.daemon.run("check")
    warnings = [line for line in checked.stdout.splitlines() if re.match("warn  [at]", line)]
    assert checked.returncode == 0 and checked.stdout.startswith("ok    version: Tenpoint 1.0.0")
    assert [line.split()[3] for line in warnings] == ["matrix.allow:", "is", "is"]
    assert "lobby.J2 is not used, as its name must be lobby.j2" in warnings[2]


@pytest.mark.slow
@pytest.mark.parametrize("dovecot", [False, True])
async def test_init_asks_for_a_private_authority_and_shows_no_bytes(dovecot, tmp_path):
    need(DOVECOT or not dovecot, "needs Debian's dovecot-imapd")
    stack = MailStack(dovecot)
    await stack.start()
    keys, path = stack.settings, tmp_path / "config.toml"
    servers = [
        str(keys[f"{it}_{key}"]) for it in ("imap", "smtp") for key in ("host", "port", "security")
    ]
    servers[:2] = [":".join(servers[:2]), ""]  # A port typed with the host needn't be typed again.
    authority = ["/no/such.pem", __file__, keys["ca_file"]] if dovecot else []
    try:
        ran = await init(path, "", BOT, "wrong", *servers, "", *authority, "", stack.password, "")
        stack.password = "changed"
        checked = await asyncio.to_thread(tenpoint, "check", "--config", path)
    finally:
        stack.close()
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert config.load(path).mail.ca_file == (Path(keys["ca_file"]) if dovecot else None)
    assert not dovecot or ("No such file" in ran.stderr and "no PEM certificate" in ran.stderr)
    assert "refused the login" in ran.stderr and "refused the login (535 " in checked.stdout
    assert not re.search(r"""\bb['"]|\(\d+, """, ran.stderr + checked.stdout), ran.stderr
