"""A real mail stack on loopback: aiosmtpd in front of pymap or Dovecot, and people who use it."""

import asyncio
import email
import email.policy
import grp
import imaplib
import os
import pwd
import re
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from collections import defaultdict
from email.message import EmailMessage
from email.utils import make_msgid
from pathlib import Path

import trustme
from aiosmtpd.smtp import SMTP, AuthResult

from tenpoint.demo import children
from tenpoint.demo.homeserver import free_port
from tenpoint.mail.reading import read_body, read_head
from tests.support.daemon import until
from tests.support.prompts import answers

BOT, PASSWORD = "pitch@example.org", "secret"
DOVECOT = shutil.which("dovecot") or shutil.which("dovecot", path="/usr/sbin")
DOVECOT_CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = required
ssl_cert = <{folder}/tls.pem
ssl_key = <{folder}/tls.pem
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
shutdown_clients = yes
mail_location = maildir:{folder}/mail
mail_plugins = quota
protocol imap {{
  mail_plugins = quota imap_quota
}}
plugin {{
  quota = maildir:User
  quota_rule = *:storage=20M
}}
namespace inbox {{
  inbox = yes
  mailbox Unerwuenscht {{
    special_use = \\Junk
  }}
}}
passdb {{
  driver = passwd-file
  args = {folder}/passwd
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = 0
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


class MailStack:
    """The bot's mail goes into its IMAP inbox. Everyone else's is kept in `boxes`."""

    def __init__(self, dovecot=False, password=PASSWORD):
        self.password, self.username = password, BOT
        self.tls = dovecot
        self.folder = Path(tempfile.mkdtemp(prefix="mail-"))  # Short, as it holds Unix sockets.
        self.imap_port, self.smtp_port = free_port(), free_port()
        self.boxes = defaultdict(list)
        self.refusals = {}
        """What RCPT answers for an address. `refusal` is for all of them."""
        self.on_data = lambda: None
        self.refusal = self._imap = self._smtp = None
        authority = trustme.CA()
        authority.cert_pem.write_to_path(self.folder / "ca.pem")
        chain = authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem
        chain.write_to_path(self.folder / "tls.pem")

    @property
    def settings(self):
        return {
            "address": BOT,
            "password": self.password,
            "imap_host": "127.0.0.1",
            "imap_port": self.imap_port,
            "imap_security": "tls" if self.tls else "none",
            "smtp_host": "127.0.0.1",
            "smtp_port": self.smtp_port,
            "smtp_security": "starttls" if self.tls else "none",
            "ca_file": str(self.folder / "ca.pem"),
            "allow": ["ann@example.org"],
        }

    async def start(self):
        self._imap = self._dovecot() if self.tls else self._pymap()
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(self.folder / "tls.pem")
        options = {"tls_context": context, "require_starttls": True} if self.tls else {}

        def check(server, session, envelope, mechanism, login):
            return AuthResult(success=login.password == self.password.encode(), handled=False)

        self._smtp = await asyncio.get_running_loop().create_server(
            lambda: SMTP(
                self,
                hostname="localhost",
                authenticator=check,
                auth_require_tls=self.tls,
                **options,
            ),
            "127.0.0.1",
            self.smtp_port,
        )
        await until(self._imap_answers)

    def stop(self):
        self._smtp.close()
        children.stop(self._imap)

    def close(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    async def deliver(self, mail, folder="INBOX", days_ago=0):
        """Put a mail in one of the bot's folders."""

        def append(imap):
            imap.create(folder)
            received = time.time() - days_ago * 86400
            assert imap.append(folder, None, received, bytes(mail))[0] == "OK"

        await self.with_imap(append)

    async def subjects(self, folder="INBOX", which="ALL"):
        def search(imap):
            imap.select(folder, readonly=True)
            numbers = imap.search(None, which)[1][0].split()
            heads = [imap.fetch(number, "BODY.PEEK[HEADER]")[1][0][1] for number in numbers]
            return [email.message_from_bytes(head)["Subject"] for head in heads]

        return await self.with_imap(search)

    async def with_imap(self, work):
        def connected():
            context = ssl.create_default_context(cafile=self.folder / "ca.pem")
            where = ("127.0.0.1", self.imap_port)
            with (
                imaplib.IMAP4_SSL(*where, ssl_context=context)
                if self.tls
                else imaplib.IMAP4(*where) as imap
            ):
                imap.authenticate("PLAIN", lambda _: f"\0{self.username}\0{self.password}".encode())
                return work(imap)

        return await asyncio.to_thread(connected)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if refusal := self.refusal or self.refusals.get(address):
            return refusal
        if address.startswith("nobody"):
            return "550 5.1.1 No such user here"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        for address in envelope.rcpt_tos:
            self.boxes[address].append(
                email.message_from_bytes(envelope.content, policy=email.policy.default)
            )
        self.on_data()
        return "250 OK"

    def _imap_answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.imap_port)) == 0

    def _pymap(self):
        where = ("--host", "127.0.0.1", "--port", str(self.imap_port), "--no-tls")
        account = ("dict", "--demo-user", self.username, "--demo-password", self.password)
        others = ("--no-service", "managesieve", "--no-service", "admin")
        return children.start(
            "tests.support.pymap_main", *where, *others, *account, log=self.folder / "log"
        )

    def _dovecot(self):
        # Dovecot refuses to handle mail as root.
        is_root = os.getuid() == 0
        owner = pwd.getpwnam("nobody") if is_root else pwd.getpwuid(os.getuid())
        group = grp.getgrgid(owner.pw_gid).gr_name
        config = DOVECOT_CONFIG.format(
            folder=self.folder, port=self.imap_port, user=owner.pw_name, group=group
        )
        (self.folder / "dovecot.conf").write_text(config)
        (self.folder / "passwd").write_text(f"{self.username}:{{PLAIN}}{self.password}\n", "utf-8")
        for path in (self.folder, *self.folder.iterdir()):
            os.chown(path, owner.pw_uid, owner.pw_gid)
        run_as = (
            {"user": owner.pw_uid, "group": owner.pw_gid, "extra_groups": []} if is_root else {}
        )
        return subprocess.Popen([DOVECOT, "-F", "-c", self.folder / "dovecot.conf"], **run_as)


def text_of(mail, kind="plain"):
    return mail.get_body((kind,)).get_content().replace("\r\n", "\n")


def link_in(mail):
    """The first link to the web page, which must be the same in both of the mail's parts."""
    link = re.search(r"https?://\S+", text_of(mail))[0]
    assert f'href="{link}"' in text_of(mail, "html")
    return link


def new_mail(sender, text, subject="Hello", **headers):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = sender, subject
    mail["Message-ID"] = make_msgid(domain="example.org")
    for name, value in {"To": BOT, **headers}.items():
        mail[name.replace("_", "-")] = value
    mail.set_content(text)
    return mail


def reply_to(ours, text, sender=None, **headers):
    quote = "".join(f"> {line}\n" for line in text_of(ours).splitlines())
    body = f"{text}\n\nOn Monday, Tenpoint <{ours['Reply-To']}> wrote:\n{quote}"
    headers |= {"To": ours["Reply-To"], "In_Reply_To": ours["Message-ID"]}
    return new_mail(sender or ours["To"], body, "Re: " + ours["Subject"], **headers)


class Correspondent:
    def __init__(self, stack, daemon, name):
        self.stack, self.daemon, self.address = stack, daemon, f"{name}@example.org"
        self.box = stack.boxes[self.address]
        self._read = 0
        self._answered = None

    def transcript(self):
        return "\n---\n".join([self.address, *map(text_of, self.box[-2:]), self.daemon.log[-2000:]])

    async def expect(self, text):
        def find():
            return [
                mail for mail in self.box[self._read :] if text in " ".join(text_of(mail).split())
            ]

        return (await until(find, 60, lambda: f"waiting for {text!r}\n{self.transcript()}"))[0]

    async def send(self, mail):
        self._read = len(self.box)
        await self.stack.deliver(mail)

    async def ask(self, text, expected, to=None):
        await self.send(reply_to(to or self.box[-1], text))
        return await self.expect(expected)

    async def begin(self, commands, expected):
        await self.send(new_mail(self.address, commands))
        await self.expect("confirm")
        return await self.ask("Yes", expected)

    def open_prompt(self):
        prompts = [mail for mail in self.box if mail["Subject"].startswith("Your turn")]
        return prompts[-1] if prompts and prompts[-1] is not self._answered else None

    async def answer(self, room_id=None):
        self._answered = prompt = self.open_prompt()
        text = answers(text_of(prompt))
        await self.send(reply_to(prompt, f"Hello all,\n\n{text}\n\nLove, me"))
        return text


def read_mail(raw, our_address):
    """A whole mail, as the daemon reads one from someone whom it knows."""
    mail = read_head(raw, our_address)
    read_body(mail, raw, our_address)
    return mail
