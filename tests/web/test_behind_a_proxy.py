"""The operator's side: the settings, `init`, `check`, and the docs' lines for nginx and Caddy."""

import asyncio
import os
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest
import trustme

from tenpoint import config
from tenpoint.demo import children
from tenpoint.demo.homeserver import free_port
from tenpoint.problem import Problem
from tests.support.browser import chat_in, heading, new_phone, press, tap_twice
from tests.support.daemon import tenpoint, until
from tests.support.mail import BOT
from tests.support.needs import need

DOCS = (Path(__file__).parents[2] / "docs/web.md").read_text("utf-8")
MAIL = {"address": BOT, "imap_host": "x", "smtp_host": "x", "password": "x"}
NGINX = """
daemon off; master_process off; pid {folder}/nginx.pid; events {{}}
http {{
    access_log off; client_body_temp_path {folder}; proxy_temp_path {folder};
    fastcgi_temp_path {folder}; uwsgi_temp_path {folder}; scgi_temp_path {folder};
    server {{
        listen 127.0.0.1:{port} ssl; ssl_certificate {pem}; ssl_certificate_key {pem};
        {lines}
    }}
}}
"""


def start_proxy(name, folder, port, our_port):
    program = need(shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin"), f"needs {name}")
    lines = re.search(rf"```{name}\n(.*?)```", DOCS, re.S)[1].replace("9411", str(our_port))
    authority, pem, file = trustme.CA(), folder / "tls.pem", folder / "proxy.conf"
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    if name == "nginx":
        file.write_text(NGINX.format(folder=folder, port=port, pem=pem, lines=lines))
        return subprocess.Popen([program, "-e", folder / "proxy.log", "-c", file])
    site = f"https://127.0.0.1:{port} {{\nbind 127.0.0.1\ntls {pem} {pem}"
    file.write_text("{\nadmin off\nauto_https off\n}\n" + lines.replace("example.org {", site))
    home = {name: str(folder) for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
    return subprocess.Popen([program, "run", "--adapter", "caddyfile", "--config", file], env=home)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize("name", ["nginx", "caddy"])
async def test_the_page_works_under_a_path_behind(name, daemon, browser, tmp_path, monkeypatch):
    port, settings = free_port(), daemon.sections["web"]
    url = settings["url"] = f"https://127.0.0.1:{port}/pitch"
    chat = chat_in(daemon)
    chat.four()
    links = [re.search(r"https\S+", chat.dm(who, "web").to(who))[0] for who in ("ann", "bob")]

    async def check():
        ran = await asyncio.to_thread(daemon.run, "check")
        return next(line for line in (ran.stdout + ran.stderr).splitlines() if " web" in line)

    assert "have your proxy pass it" in await check()
    proxy = start_proxy(name, tmp_path, port, settings["port"])
    try:
        await until(lambda: is_listening(port))
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        assert "leads to port" in await check()
        await daemon.start()
        assert "leads to port" in await check()
        ann, bob = pages = [await new_phone(browser, ignore_https_errors=True) for _ in links]
        for page, link in zip(pages, links, strict=True):
            await page.goto(link)
            await press(page, "Sign in")
        (cookie,) = await ann.context.cookies()
        assert cookie["secure"] and cookie["path"] == "/pitch"
        await tap_twice(ann.get_by_role("button", name="Bid 5"))
        await bob.get_by_role("heading", name="Your turn to bid").wait_for(timeout=10_000)
        assert await bob.locator(".cards use").first.evaluate("card => card.getBBox().width") > 90
        await bob.goto(url)
        assert await heading(bob) == "One hand waits for you"
        assert not ann.faults and not bob.faults
    finally:
        children.stop(proxy)


@pytest.mark.parametrize(
    ("typed", "url", "origin"),
    [
        (" HTTPS://Example.ORG:443/pitch/ ", "https://example.org/pitch", "https://example.org"),
        ("example.org", "https://example.org", "https://example.org"),
        ("http://localhost:9411/a/b", "http://localhost:9411/a/b", "http://localhost:9411"),
        ("http://[::1]:9411", "http://[::1]:9411", "http://[::1]:9411"),
        (
            "https://bücher.example",
            "https://xn--bcher-kva.example",
            "https://xn--bcher-kva.example",
        ),
    ],
)
def test_the_address_is_read_as_a_browser_would_write_it(typed, url, origin):
    settings = config.from_keys({"mail": MAIL, "web": {"url": typed}}).web
    assert (settings.url, settings.origin) == (url, origin)


@pytest.mark.parametrize(
    "typed",
    ["http://example.org", "http://127.0.0.1.example.org", "ftp://a", "", "https://a/?b", "a b"],
)
def test_an_address_that_is_unsafe_or_malformed_is_refused(typed):
    with pytest.raises(Problem, match=r"web\.url: (should look like|must begin with https)"):
        config.from_keys({"mail": MAIL, "web": {"url": typed}})


async def test_init_offers_the_page_and_asks_again_for_a_bad_address(stack, tmp_path):
    servers = [
        it for port in (stack.imap_port, stack.smtp_port) for it in ("127.0.0.1", port, "none")
    ]
    answers = [
        "",
        BOT,
        stack.password,
        *servers,
        "",
        "",
        "http://example.org",
        "example.org/pitch/",
    ]
    options = {"input": "".join(f"{it}\n" for it in answers), "start_new_session": True}
    ran = await asyncio.to_thread(tenpoint, "init", "--config", tmp_path / "c.toml", **options)
    assert "must begin with https" in ran.stdout, ran.stderr
    assert config.load(tmp_path / "c.toml").web.url == "https://example.org/pitch"
