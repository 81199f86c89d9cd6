"""Finding the move in a reply, and never in a quote."""

import csv
import html
import random
import re
import textwrap
from email.message import EmailMessage
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenpoint import config
from tenpoint.commands.registry import BY_NAME
from tenpoint.mail import automatic, confirming, mime
from tenpoint.mail.bounces import Bounce
from tenpoint.mail.composing import compose
from tenpoint.mail.html_text import html_lines
from tenpoint.mail.intake import MailIntake
from tenpoint.mail.prose import command_on
from tenpoint.model.notices import note
from tenpoint.runtime.runner import Runner
from tests.simulation.machine import Process
from tests.support.chat import WORDING, Chat
from tests.support.mail import read_mail

FIRST_LINE = "Tenpoint: type your reply above this line"
BOT = "pitch@example.org"
CASES = Path(__file__).parents[1] / "cases/mail"
EXPECTED = list(csv.DictReader((CASES / "expected.tsv").read_text().splitlines(), delimiter="\t"))
SETTINGS = config.Mail(address=BOT, password="x", imap_host="x", smtp_host="x")


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_each_sample_reply_gives_its_move(case, chat):
    mail = read_mail((CASES / case["file"]).read_bytes(), BOT)
    assert mail.is_automatic == ("no answer" in case["form"]) and not mail.fault
    chat.four(hands=["AH 3H QH", "KH", "JH", "9H"])
    for who in ("ann", "bob", "cat", "dan") if case["expected"] != "pass" else ():
        chat.say(who, "bid 5 hearts\ngive" if who == "ann" else "pass")
    while case["expected"] != "pass" and chat.hand().table.phase != "play":
        chat.step()
    before = len(chat.moves())
    chat.dm("ann", "\n".join(commands_of(mail)))
    assert (chat.moves()[before:] or ["-"])[0] == case["expected"]


@cache
def our_mails():
    """Mail of every kind, at a table whose players are named after commands."""
    chat = Chat()
    people = [f"{name}@example.org" for name in ("pass", "say", "k")]
    chat.dm(people[0], "new hands 2 target 9 limit 1d")
    for guest in people[1:]:
        chat.dm(people[0], f"invite {guest}")
        chat.dm(guest, "yes")
    chat.dm(people[0], "fill club")
    chat.act(confirming.ask_to_confirm, "mail", people[0], ["pass", "play QH", "new target 5"])
    chat.act(confirming.ask_to_confirm, "mail", people[0], [])
    chat.act(confirming.explain, "mail", people[0], note("trouble.no_command"))
    lasting = (
        "leave",
        "resign",
        "stop",
        "away",
        "solo",
        "new",
        "pause",
        "auto",
        "quiet",
        "snooze",
        "name",
    )
    for command in BY_NAME.values():
        chat.dm(people[0], f"help {command.name}")
        chat.dm(people[1], "say bid 7" if command.name in lasting else command.example)
    chat.wait("20h")
    chat.play_out("maple")
    for command in ("history", "review", "stats", "leaders", "export", "last", "rematch"):
        chat.dm(people[0], command)
    for command in ("league", "challenge"):
        chat.dm(people[1], f"{command} add {command}@example.org")
        chat.dm(f"{command}@example.org", "yes")
        chat.dm(people[1], command)
        chat.dm(people[1], f"{command} end")
        chat.dm(people[1], "yes")
    return [compose(WORDING, SETTINGS, told.letter, told.id) for told in chat.log]


def rewrapped(text, width):
    return [
        piece
        for line in text.splitlines()
        for piece in textwrap.wrap(line, width, break_long_words=False, break_on_hyphens=False)
    ]


def as_text(page, how):
    if how == "every span on a line":
        page = re.sub(r"<(a |span style=\"display:block)", r"<br><\1", page)
    return "\n".join(html_lines(page))


@pytest.mark.slow
def test_no_line_of_our_mail_is_a_command_however_it_is_wrapped():
    texts = {parcel.text for parcel in our_mails()}
    texts |= {
        as_text(parcel.html, how) for parcel in our_mails() for how in ("", "every span on a line")
    }
    lines = {line for text in texts for line in text.splitlines()}
    pieces = {
        piece
        for line in lines
        for width in (*range(30, 80, 3), 999)
        for piece in rewrapped(line, width)
    }
    assert len(pieces) > 1000
    assert [piece for piece in pieces if command_on(piece)] == []


@pytest.mark.slow
def test_both_parts_begin_with_the_fixed_line():
    for parcel in our_mails():
        assert parcel.text.startswith(FIRST_LINE) and html_lines(parcel.html)[0] == FIRST_LINE
        assert not re.search(r"(?:src|href)=\"(?!mailto:)|url\(", parcel.html)


HEADS = [
    "",
    "On Mon, 1 Mar 2027 at 12:00, Tenpoint <pitch@example.org> wrote:",
    "On Mon, 1 Mar 2027 at 12:00, Tenpoint\n<pitch+abc@example.org> wrote:",
    "El 1 mar 2027, a las 12:00, Tenpoint escribió:",
    "2027年3月1日(月) 12:00 Tenpoint <pitch@example.org>:",
    "-----Ursprüngliche Nachricht-----\nVon: Tenpoint\nGesendet: Montag\nAn: Ann",
    "________________________________\nDe : Tenpoint\nEnvoyé : lundi\nObjet : Your turn to bid",
    "*From:* Tenpoint\n*Sent:* Monday\n*To:* Ann",
]


@settings(max_examples=400)
@given(
    st.integers(0, 10**6),
    st.sampled_from(HEADS),
    st.sampled_from(["> ", ">", ">> ", "| ", "", "    ", "glued", "blockquote", "div"]),
    st.integers(30, 100),
    st.sampled_from(["", "play QH"]),
    st.booleans(),
)
@pytest.mark.slow
def test_a_quote_in_any_style_adds_no_command(pick, head, style, width, own, from_html):
    parcel = our_mails()[pick % len(our_mails())]
    lines = rewrapped(as_text(parcel.html, "") if from_html else parcel.text, width)
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "ann@example.org", "Re: " + parcel.subject
    if style in ("blockquote", "div"):
        top = html.escape(head).replace("\n", "<br>")
        mail.set_content(f"<p>{own}</p>{top}<{style}>{parcel.html}</{style}>", subtype="html")
    else:
        quote = "".join(lines) if style == "glued" else "\n".join(style + line for line in lines)
        mail.set_content(f"Hi!\n{own}\n\n{head}\n{quote}")
    assert commands_of(read_mail(bytes(mail), BOT)) == ([own] if own else [])


@pytest.mark.parametrize(
    ("body", "commands"),
    [
        ("play QH\n\nJ", ["play QH"]),
        ("w play Q\nx bid 6\n-- \npass", ["w play Q", "x bid 6"]),
        ("On 1 March, Tenpoint wrote:\n> Your turn\n\nQ\n\n> Your hand", ["Q"]),
        ("play QHSent from my Galaxy", ["play QH"]),
        ("Hi all\nQH\nsay good luck", ["QH", "say good luck"]),
        ("What does off-jack mean?\n\nLove,\nK", ["What does off-jack mean?"]),
        ("Hello dear. Play K♦. It snowed.\nLove, K", ["Hello dear. Play K♦. It snowed."]),
        ("Hi Ann,\nYes, count me in! How is Bob?\nGran", ["Yes, count me in! How is Bob?"]),
        ("It snowed.\nCount me in.\nI'm away until Monday.\nCall me Bob", []),
        ("It snowed.\n\nI'll go 6.\n\nThanks, Jack\n6 Elm Road", ["I'll go 6."]),
        ("keep\n\nYours,\nGran", ["keep"]),
        ("I'll go 6\nif Bob passes", []),
        ("I'll go 6.\nBut only if Bob passes.", []),
        ("Oh sorry!\nYes please\nThanks,\nSam", ["Yes please"]),
        ("Hi again,\nDog is fine! Let's go with spades.", ["Dog is fine! Let's go with spades."]),
        ("Hiya\nSomething about a card", []),
        ("Thanks!\n\nSam", ["Thanks!"]),
        ("Thanks!\nThe big red one", []),
        ("If Bob passes,\nI'll go 6", []),
        ("I'll go 6\n\nActually no.", []),
        (f"{'It snowed. ' * 4}I don't think I'll\ngo with 6 today.", []),
        (
            f"{'It snowed. ' * 4}I think that I'll\ngo 6.",
            [f"{'It snowed. ' * 4}I think that I'll go 6."],
        ),
        ("w play Q, x bid 6; y pass", ["w play Q", "x bid 6", "y pass"]),
        ("Hand x:\nbid 6\n\nx", ["Hand x:", "bid 6"]),
        ("Thank you for your message. I am away until Monday.", []),
        ("I think I will pass on dessert", []),
        ("Dear Tenpoint,\n\nSay good luck\nPlay QH", ["Say good luck", "Play QH"]),
        ("play QH\nstop", ["play QH", "stop"]),
        ("play QH\n!Say well played", ["play QH", "!Say well played"]),
        ("play QH\nPause.\nLeave\nResign!\nName: Ann", ["play QH"]),
        ("play QH\nIt snowed, and I meant to\nsay that I hold the trey", ["play QH"]),
        ("Hi, it snowed and I meant to\nsay that I hold the trey", []),
        ("It snowed\nyes", ["yes"]),
        ("say nice ace\nthen K", ["say nice ace"]),
        ("Hi,\nplay A\nthen K\nGran", ["play A then K"]),
        ("I'll lead the ace and then\nthe king.", ["I'll lead the ace and then the king."]),
        ("Please take me off this list\nunsubscribe", ["unsubscribe"]),
        (f"{'We talked, and ' * 4}I think that we should\nresign", []),
        (f"{'And then ' * 6}on Sunday (about 3 p.m.)\nsay that I hold the trey", []),
        ("It snowed\n\nsay brr\nIt still does.\npause", ["say brr", "pause"]),
        (f"say {'very ' * 12}sorry, I am\naway until Monday", [f"say {'very ' * 12}sorry, I am"]),
        ("On 1 Mar 2027 at 12:00, Ann <ann@example.org>\nnapisał:\n\npause", []),
    ],
)
def test_only_the_senders_own_commands_are_read(body, commands):
    assert commands_of(read_mail(f"From: ann@example.org\n\n{body}".encode(), BOT)) == commands


def test_a_damaged_mail_never_raises():
    chance = random.Random(1)
    samples = [path.read_bytes() for path in sorted(CASES.glob("*.eml"))]
    pieces = [b"\x00", b"\xff", b"=?", b"?=", b"<", b'"', b"\n\n", b"\n--", b";", b"(" * 2000]
    faults = 0
    for _ in range(600):
        raw = bytearray(chance.choice(samples))
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(len(raw))
            raw[at : at + chance.randint(0, 9)] = chance.choice(pieces)
        mail = read_mail(bytes(raw), BOT)
        faults += bool(mail.fault)
        assert all(line.command for line in mail.lines)
    assert faults


KINDS = list(csv.reader((CASES / "kinds/expected.tsv").read_text().splitlines(), delimiter="\t"))
BOUNCES = {
    "the address does not exist": Bounce.NO_SUCH_ADDRESS,
    "this mail did not arrive, and later ones may": Bounce.OTHER,
    "this mail did not arrive, and the operator should hear why": Bounce.OUR_FAULT,
}


@pytest.mark.parametrize(("file", "right"), KINDS[1:], ids=[file for file, _ in KINDS[1:]])
def test_each_kind_of_mail_gives_its_right_result(file, right):
    mail = read_mail((CASES / "kinds" / file).read_bytes(), BOT)
    assert mail.tokens == ["0123456789abcdef01234567"] and not mail.fault
    assert commands_of(mail) == (["play QH"] if right.startswith("play QH") else [])
    if right.startswith("Automatic; "):
        assert mail.is_automatic and mail.failure.kind is BOUNCES[right.partition("; ")[2]]
    else:
        assert not mail.is_automatic and mail.sender == "ann@example.org"


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        ("550 5.1.1 <bob@example.org>: Recipient address rejected", Bounce.NO_SUCH_ADDRESS),
        ("556 5.1.10 Domain does not accept mail", Bounce.NO_SUCH_ADDRESS),
        ("504 5.5.2 <pop@gmail>: need fully-qualified address", Bounce.NO_SUCH_ADDRESS),
        ("550 5.1.0 <pitch@example.org>: Sender address rejected: User unknown", Bounce.OUR_FAULT),
        ("504 5.5.2 <pi>: Helo command rejected", Bounce.OUR_FAULT),
        ("550 5.7.23 The message fails SPF", Bounce.OUR_FAULT),
        ("554 5.7.1 <bob@example.org>: Relay access denied", Bounce.OUR_FAULT),
        ("554 5.7.1 <spf@example.org>: Recipient address rejected: Access denied", Bounce.OTHER),
        ("552 5.2.2 Mailbox full, says 10.5.1.1", Bounce.OTHER),
        ("550 Unrouteable", Bounce.OTHER),
    ],
)
def test_only_a_code_says_that_an_address_does_not_exist(reply, kind):
    assert automatic.judge(reply, int(reply[:3]), by_our_server=True).kind is kind


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("550: 5.1.1 No such user\n\nDKIM-Signature: v=1", Bounce.NO_SUCH_ADDRESS),
        ("552 5.2.2 Full\n\nAuthentication-Results: spf=pass", Bounce.OTHER),
        ("552 5.2.2 Full\n--- Below is a copy of the message.\nX-Spam: dkim", Bounce.OTHER),
        ("554 5.7.1 Relay access denied", Bounce.OTHER),
    ],
)
def test_a_bounce_is_not_blamed_on_us_for_what_it_quotes_or_for_their_domain(text, kind):
    assert (
        read_mail(f"From: mailer-daemon@example.org\n\n{text}".encode(), BOT).failure.kind is kind
    )


REPORT = (
    "Content-Type: multipart/report; boundary=b\n\n--b\nContent-Type: message/delivery-status\n\n"
    "Reporting-MTA: dns; x\n\nFinal-Recipient: rfc822; {}\nAction: failed\nStatus: {}\n\n--b--\n"
)


@pytest.mark.parametrize(
    ("rest", "kind"),
    [
        (REPORT.format("<Ann@Example.org>", "5.1.1"), Bounce.NO_SUCH_ADDRESS),
        (REPORT.format("ann@oldjob.example", "5.1.1"), Bounce.FORWARDED),
        (REPORT.format("ann@oldjob.example", "5.7.23"), Bounce.FORWARDED),
        ("\n<ann@example.org>: 550 5.1.1. Ask postmaster@example.org", Bounce.NO_SUCH_ADDRESS),
        ("\n<a@old.example> (expanded from <ann@example.org>): 550 5.1.1", Bounce.OTHER),
        ("X-Failed-Recipients: a@old.example\n\nann@example.org: 550 5.1.1", Bounce.FORWARDED),
        ("\n550 5.1.1 No such user", Bounce.OTHER),
        ("\nYou have reached a limit for sending mail. It was not sent.", Bounce.OUR_FAULT),
    ],
)
def test_a_bounce_is_blamed_on_a_player_only_if_it_is_about_their_address(rest, kind):
    failure = read_mail(f"From: mailer-daemon@example.org\n{rest}".encode(), BOT).failure
    assert failure.kind_for("ann@example.org") is kind


async def test_no_damaged_mail_stops_the_intake(chat, caplog):
    chat.dm("ann@example.org", "solo club")
    token = chat.last("ann@example.org").id.encode()
    samples = [path.read_bytes() for path in sorted(CASES.rglob("*.eml"))]
    samples = [re.sub(b"TOKEN|0123456789abcdef01234567", token, raw) for raw in samples]
    runner = Runner(chat.uow, SimpleNamespace(set=lambda *_: None), Process(), Process())
    intake, chance, taken = MailIntake(runner, BOT), random.Random(1), 0
    pieces = [b"", b"\0", b"\xff", b"\n", b"\n\n", b"=?", b'"', b"<", b"@", b";", b"(" * 900]
    for _ in range(300):
        raw = bytearray(chance.choice(samples))
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(len(raw))
            raw[at : at + chance.randint(0, 9)] = chance.choice(pieces)
        taken += await intake.take(bytes(raw))
    assert taken > 100 and "fault while" not in caplog.text


@pytest.mark.parametrize("label", ["latin-1", "cp932", "euc_kr", "utf-7", "iso-2022-kr", "x-sjis"])
def test_charsets_are_known_by_pythons_names_and_by_the_webs(label):
    raw = f"From: ann@example.org\nContent-Type: text/plain; charset={label}\n\npass"
    assert commands_of(read_mail(raw.encode(), BOT)) == ["pass"]


def test_a_delay_is_no_bounce_and_a_bounces_reason_holds_none_of_our_mail():
    delayed = (CASES / "kinds/bounce-mailbox-full.eml").read_bytes().replace(b"failed", b"delayed")
    assert read_mail(delayed, BOT).failure is None
    quoting = f"From: mailer-daemon@example.org\n\nblock list\n\n{FIRST_LINE}\nYour hand: HJ"
    assert read_mail(quoting.encode(), BOT).failure.reason == "block list"


def test_apple_mails_unsubscribe_button_is_a_stop():
    head = "From: ann@example.org\nAuto-Submitted: auto-replied\nX-Apple-Unsubscribe: true"
    mail = read_mail(f"{head}\n\nApple Mail sent this email to unsubscribe.".encode(), BOT)
    assert commands_of(mail) == ["stop"] and not mail.is_automatic


@pytest.mark.parametrize(
    ("page", "lines"),
    [
        ('<p title="a > b">play <b>QH</b></p>', ["play QH", ""]),
        ("<!-- <p>stop</p> -->pass<!-- stop", ["pass"]),
        (
            "<div>a &lt; b < c</div><div><br></div><div>say&nbsp;hi</div>",
            ["a < b < c", "", "say hi"],
        ),
        ("pass<br>" + "<a " * 100_000, ["pass"]),
        ("<head><style/></head><body>pass</body>", ["pass"]),
    ],
    ids=["attribute", "comments", "text", "unclosed", "empty style"],
)
def test_html_is_read_as_a_mail_app_shows_it(page, lines):
    assert html_lines(page) == lines


@pytest.mark.parametrize(
    "body",
    [
        "Content-Type: message/rfc822\n\n" * (mime.MAX_MAIL_DEPTH + 1),
        "Content-Type: multipart/mixed; boundary=b\n\n" + "--b\n\nx\n" * (mime.MAX_MAIL_PARTS + 1),
        "\n" * (mime.MAX_MAIL_LINES + 1),
    ],
    ids=["depth", "parts", "lines"],
)
def test_a_mail_past_a_limit_of_shape_is_refused(body):
    assert read_mail(f"From: ann@example.org\n{body}".encode(), BOT).fault == "mail_too_complex"


@pytest.mark.parametrize(
    ("page", "commands"),
    [
        ("bid 6<strike> no wait<br></strike>Gran", ["bid 6"]),
        ('pass<div style="text-decoration:line-through">bid 7</div>Love Gran', ["pass"]),
        ('<span class="line-through">bid 7</span>', []),
    ],
)
def test_struck_out_text_is_left_out_but_its_line_breaks_stay(page, commands):
    raw = f"From: ann@example.org\nContent-Type: text/html\n\n{page}".encode()
    assert commands_of(read_mail(raw, BOT)) == commands


def commands_of(mail):
    return list(dict.fromkeys(line.whole for line in mail.lines))
