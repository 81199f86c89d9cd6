"""Mail servers that fail, refuse and bounce, and people who write as they please."""

import asyncio
import re
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tenpoint import config
from tenpoint.demo.homeserver import free_port
from tenpoint.mail import fetching, servers
from tests.support.daemon import Daemon, tenpoint, until
from tests.support.imap_proxy import ImapProxy
from tests.support.mail import BOT, DOVECOT, Correspondent, MailStack, new_mail, reply_to, text_of
from tests.support.needs import need

KINDS = Path(__file__).parents[1] / "cases/mail/kinds"


def sample(name, answering):
    token = re.search(r"\+(\w+)@", answering["Reply-To"])[1]
    raw = (KINDS / f"{name}.eml").read_bytes().replace(b"ann@example.org", answering["To"].encode())
    return raw.replace(b"0123456789abcdef01234567", token.encode())


async def seated(stack, daemon, ann):
    """Ann and Bob, in a lobby."""
    bob = Correspondent(stack, daemon, "bob")
    await ann.begin(f"new\ninvite {bob.address}", "is invited")
    await bob.expect("invites you")
    await bob.ask("yes", "You sit down")
    return bob


@pytest.fixture
async def proxied(stack, tmp_path):
    async with ImapProxy(stack.imap_port) as proxy:
        daemon = Daemon(tmp_path, mail=stack.settings | {"imap_port": proxy.port})
        await daemon.start()
        yield proxy, Correspondent(stack, daemon, "ann")
        await asyncio.to_thread(daemon.stop)


@pytest.mark.parametrize(("how", "times"), [("empty", 1), ("hang up", 2), ("no", 6)])
async def test_a_fetch_that_fails_is_an_outage(proxied, how, times):
    proxy, ann = proxied
    prompt = await ann.begin("solo club", "Your turn to bid")
    proxy.spoil = lambda uid: proxy.spoilt < times and how
    await ann.send(reply_to(prompt, "bid 10"))
    await until(lambda: proxy.spoilt == times)
    await ann.expect("you 10")


async def test_one_mail_that_cannot_be_fetched_holds_up_no_other(proxied):
    proxy, ann = proxied
    prompt = await ann.begin("solo club", "Your turn to bid")
    bad = []
    proxy.spoil = lambda uid: uid == (bad or bad.append(uid) or bad)[0] and "hang up"
    await ann.send(reply_to(prompt, "rules"))
    await ann.ask("bid 10", "you 10", to=prompt)
    proxy.spoil = lambda uid: None
    await ann.expect("10-Point Pitch is for")


@pytest.mark.parametrize("others_come", [True, False])
async def test_a_mail_is_given_up_only_if_the_fault_is_its_own(stack, monkeypatch, others_come):
    monkeypatch.setattr(fetching, "RETRY_FOR", 0)
    for text in ("one", "two"):
        await stack.deliver(new_mail("ann@example.org", text, subject=text))
    fetcher = fetching.Fetcher()
    async with ImapProxy(stack.imap_port) as proxy:
        settings = config.Mail(**stack.settings | {"imap_port": proxy.port})

        def fetch():
            with closing(servers.Mailbox(settings, None)) as mailbox:
                last = mailbox.waiting(None)[-1]
                proxy.spoil = lambda uid: (uid == last or not others_come) and "no"
                for _ in range(20):
                    try:
                        return fetcher.fetch(mailbox, last)
                    except servers.NotHandedOver:
                        pass
            return None

        fetched = await asyncio.to_thread(fetch)
    if others_come:
        assert fetched.fault == "mail_unreadable" and b"Subject: two" in fetched.raw
    else:
        assert fetched is None


@pytest.mark.parametrize("sender", ["eve@example.org", "ann@example.org"])
async def test_a_mail_of_unclosed_tags_stops_nothing(ann, sender):
    prompt = await ann.begin("solo club", "Your turn to bid")
    mail = new_mail(sender, "")
    mail.set_content("<a " * 100_000, subtype="html")
    await ann.send(mail)
    await ann.ask("bid 10", "you 10", to=prompt)


async def test_prose_under_a_move_does_nothing_and_is_not_passed_on(stack, daemon, ann):
    bob = await seated(stack, daemon, ann)
    prose = "Stop!\nSay hello to your mother, I still have both jokers\nName: Ann Smith"
    answer = await ann.ask(f"status\n\n{prose}", "not dealt yet")
    assert "begins with “stop”, but it read like conversation" in " ".join(text_of(answer).split())
    heard = text_of(await bob.ask("status", "not dealt yet"))
    assert "jokers" not in heard and "Smith" not in heard


async def test_a_typed_stop_keeps_the_move_above_it_and_back_undoes_it(ann):
    prompt = await ann.begin("solo club", "Your turn to bid")
    await ann.ask("stop\nback", "Your turn to bid")
    await ann.send(reply_to(prompt, "bid 10\nstop"))
    await asyncio.sleep(2)
    assert "name trump" not in text_of(ann.box[-1])
    await ann.ask("back", "Your turn to name trump")


async def test_an_auto_responder_with_no_headers_is_answered_only_a_few_times(ann):
    await ann.begin("solo club", "Your turn to bid")
    for answer in ("found no move or command", *["just one thing to do"] * 3, "stop answering"):
        await ann.ask("Your message has been received.", answer)
    before = len(ann.box)
    await ann.send(reply_to(ann.box[-1], "Your message has been received."))
    await asyncio.sleep(1.5)
    assert len(ann.box) == before
    await ann.ask("bid 10", "you 10")


async def test_a_full_mailbox_cuts_nobody_off(stack, daemon, ann):
    bob = await seated(stack, daemon, ann)
    await ann.send(sample("bounce-mailbox-full", bob.box[-1]))
    await ann.expect("I will try again later")
    await ann.ask("fill club", "Your hand:")
    await bob.expect("Your hand:")
    assert await asyncio.to_thread(daemon.health) == "ok"


async def test_a_block_list_goes_to_the_operator(stack, daemon, ann):
    bob = await seated(stack, daemon, ann)
    await ann.send(sample("bounce-our-mail-blocked", bob.box[-1]))
    await ann.expect("through no fault of theirs")
    assert "on a block list" in daemon.log and "refusing our mail" in daemon.health()
    await bob.ask("status", "not dealt yet")
    assert daemon.health() == "ok"


async def test_a_bounce_is_final_only_for_a_player_who_is_named_and_silent(stack, daemon, ann):
    bob = await seated(stack, daemon, ann)
    answered = bob.box[-1]
    newest = await bob.ask("status", "not dealt yet")
    await ann.send(sample("bounce-plain-text-hard", answered))
    forwarded = sample("bounce-empty-sender", newest).replace(b"bob@example", b"bob@oldjob")
    await ann.send(forwarded)
    signs = {"X_Failed_Recipients": bob.address, "sender": "friend@x.org"}
    await ann.send(reply_to(newest, "550 5.1.1 user unknown", **signs))
    assert "Bob" in text_of(await ann.ask("status", "not dealt yet"))
    assert not any("bounced" in text_of(mail) for mail in ann.box)
    await ann.send(sample("bounce-empty-sender", newest))
    await ann.expect("mail to Bob bounced, so I have stopped")
    await bob.expect("If you can read this, reply")


@pytest.mark.parametrize(
    ("stack", "junk"), [("pymap", "Spam"), ("dovecot", "Unerwuenscht")], indirect=["stack"]
)
async def test_a_reply_that_is_filed_as_spam_is_played_and_no_other_spam(stack, ann, junk):
    prompt = await ann.begin("solo club", "Your turn to bid")
    before = len(ann.box)
    await stack.deliver(new_mail(ann.address, "forget me", "No token"), junk)
    await stack.deliver(reply_to(prompt, "bid 9", sender="eve@example.org"), junk)
    await stack.deliver(reply_to(prompt, "bid 10"), junk)
    await ann.expect("you 10")
    await ann.ask("score", "Game to")
    assert len(ann.box) == before + 2 and len(await stack.subjects(junk, "UNSEEN")) == 2


@pytest.mark.parametrize("stack", ["pymap", "dovecot"], indirect=True)
async def test_only_old_mail_that_was_dealt_with_is_deleted(stack, daemon, ann):
    prompt = await ann.begin("solo club", "Your turn to bid")
    await stack.deliver(new_mail("eve@example.org", "Hello", "A stranger's"), days_ago=40)
    await stack.deliver(reply_to(prompt, "rules"), "Junk", days_ago=0)
    await ann.expect("10-Point Pitch is for")
    await stack.deliver(reply_to(prompt, "score"), "Junk", days_ago=40)
    await ann.expect("Game to 52:")
    await stack.deliver(reply_to(prompt, "bid 10"), days_ago=40)
    await ann.expect("you 10")
    inbox = await stack.subjects()
    daemon.stop()
    await daemon.start()
    assert await stack.subjects() == inbox[:-1] and "A stranger's" in inbox
    assert len(await stack.subjects("Junk")) == 1


@pytest.mark.parametrize("stack", ["dovecot"], indirect=True)
async def test_our_own_full_mailbox_is_an_outage(stack, daemon, ann):
    await ann.begin("solo club", "Your turn to bid")
    for lines in (280_000, 13_000):  # Together they leave 165 kB of its 20 MB.
        await ann.send(new_mail("eve@example.org", ("x" * 70 + "\n") * lines))
    await ann.expect("My mailbox is full")
    await until(lambda: "mail is not connected" in daemon.health())
    assert "mailbox is full" in daemon.health()
    assert "FAIL  imap" in (await asyncio.to_thread(daemon.run, "check")).stdout

    def make_room(imap):
        imap.select()
        imap.store("*", "+FLAGS", r"\Deleted")
        imap.expunge()

    await stack.with_imap(make_room)
    await ann.expect("has room again")
    await until(lambda: daemon.health() == "ok")


@pytest.mark.parametrize("broken", ["matrix", "mail"])
async def test_a_refused_login_leaves_the_other_channel_playing(stack, stage, broken):
    daemon = stage.daemon
    daemon.sections |= {"mail": stack.settings, "monitoring": {"port": free_port()}}
    daemon.sections[broken]["password"] = "wrong"
    daemon.launch()
    await until(lambda: "refused the" in daemon.log and "listening" in daemon.log)
    if broken == "matrix":
        await Correspondent(stack, daemon, "ann").begin("solo club", "Your turn to bid")
    else:
        await stage.solo()
    assert daemon.health() == f"{broken} is not connected"


@pytest.mark.parametrize(
    ("refusal", "told", "health"),
    [
        ("554 5.7.1 Recipient address rejected", "I will try again later", "ok"),
        ("552 5.2.2 Mailbox full", "I will try again later", "ok"),
        ("556 5.1.10 Domain takes no mail", "seat is free again", "ok"),
        ("504 5.5.2 need fully-qualified address", "seat is free again", "ok"),
        ("554 5.7.1 Relay access denied", "no fault of theirs", "refusing our mail"),
    ],
)
async def test_one_refused_recipient_stops_nobody_else(stack, daemon, ann, refusal, told, health):
    stack.refusals["bob@example.org"] = refusal
    await ann.begin("new\ninvite bob@example.org", told)
    await ann.ask("status", "not dealt yet")
    assert health in daemon.health() and "not connected" not in daemon.health()


async def test_an_invitation_can_be_accepted_from_an_alias_and_no_more(stack, daemon, ann):
    invited, alias = (Correspondent(stack, daemon, name) for name in ("b.o.b", "bob"))
    await ann.begin(f"new\ninvite {invited.address}", "is invited")
    invitation = await invited.expect("invites you")
    await alias.send(reply_to(invitation, "Yes\nsay I am Ann", sender=alias.address))
    await alias.expect("You sit down")
    await invited.send(reply_to(invitation, "yes\nleave", sender=ann.address))
    await invited.expect("different address")
    assert "I am Ann" not in text_of(await ann.ask("fill club", "Your hand:"))
    await alias.expect("Your hand:")
    assert not any("Your hand:" in text_of(mail) for mail in invited.box)


async def test_on_a_full_disk_a_mail_is_sent_once_and_a_command_is_kept(stack, daemon, ann):
    prompt = await ann.begin("solo club", "Your turn to bid")
    with ExitStack() as outage:
        stack.on_data = lambda: outage.enter_context(daemon.full_disk())
        await ann.ask("score", "Game to")
        stack.on_data, before = lambda: None, len(ann.box)
        await ann.send(reply_to(prompt, "pause"))
        await asyncio.sleep(8)
        assert len(ann.box) == before
    await ann.expect("paused table")
    assert len({mail["Message-ID"] for mail in ann.box}) == len(ann.box)


@pytest.mark.slow
async def test_a_password_that_is_not_ascii_works(tmp_path):
    need(DOVECOT, "needs Debian's dovecot-imapd")
    with closing(MailStack(dovecot=True, password="£5 each")) as stack:
        await stack.start()
        checked = await asyncio.to_thread(Daemon(tmp_path, mail=stack.settings).run, "check")
    assert checked.returncode == 0, checked.stdout + checked.stderr


@pytest.mark.parametrize(
    ("address", "refusal", "told"),
    [
        (BOT, "553 5.7.1 Sender address rejected: not owned by user", "check mail.address"),
        ("pitch+check@example.org", "550 5.1.1 No such user", "plus_addressing = false"),
        ("ann@example.org", "554 5.7.1 Relay access denied", "Relay access denied"),
    ],
)
async def test_check_goes_as_far_as_the_recipient(stack, tmp_path, address, refusal, told):
    stack.refusals[address] = refusal
    checked = await asyncio.to_thread(Daemon(tmp_path, mail=stack.settings).run, "check")
    assert checked.returncode == 1 and told in checked.stdout and not stack.boxes


@pytest.mark.slow
async def test_init_keeps_what_was_right_and_asks_for_a_username(tmp_path):
    with closing(MailStack()) as stack:
        stack.username = "pitch"
        await stack.start()
        imap, smtp = (
            ["127.0.0.1", str(port), "none"] for port in (stack.imap_port, stack.smtp_port)
        )
        wrong_smtp = ["127.0.0.1", str(stack.smtp_port), "starttls"]
        answers = ["", BOT, stack.password, *imap, *wrong_smtp, "", "pitch", "", "", "", "none", ""]
        path, typed = tmp_path / "config.toml", "\n".join(answers) + "\n\n"
        options = {"input": typed, "start_new_session": True}
        ran = await asyncio.to_thread(tenpoint, "init", "--config", path, **options)
    assert ran.returncode == 0 and "needs OAuth" in ran.stdout, ran.stdout + ran.stderr
    mail = config.load(path).mail
    assert (mail.username, mail.secret("password")) == ("pitch", stack.password)
    assert [mail.smtp_host, str(mail.smtp_port), mail.smtp_security] == smtp
