"""Finding the commands in a reply, and none in what it quotes.

The first defence is that no line of our own mail is a command (see `guard`). This is the second:
read only the sender's own lines.
"""

import re
from collections.abc import Iterator
from email.message import Message

from tenpoint.incoming.grammar import read_line
from tenpoint.incoming.parsed_line import ParsedLine
from tenpoint.mail import mime
from tenpoint.mail.html_text import has_struck_text, html_lines
from tenpoint.mail.prose import MARK, UNSEEN_MARK, Found, command_on, pick_commands
from tenpoint.mail.tokens import TOKEN
from tenpoint.parsing.spellings import tidy
from tenpoint.parsing.words import MAX_CHARS

MAX_TEXT_CHARS = 300_000
MAX_OWN_LINES = 200

_END = re.compile(
    r"Tenpoint: (?:type|·)|^Tenpoint:$|^[*_]?-- ?[*_]?$|^_{5}"
    r"|^-{3,12} ?[^\W\d][^-]{3,40}-{3,12}$|-{5,12} ?[^\W\d][^-]{3,40}-{5,12}"
    r"|Sent from (?:my|Mail|Yahoo|Outlook)|Get Outlook for|^Begin forwarded",
)
_FIRST_LINE = re.compile("Tenpoint: (?:type|·)")
_HEADER = re.compile(r"\*?[^\W\d][\w -]{0,14}\*? ?[:：]\*? ?\S")
_WROTE = re.compile(r"\b(?:wrote|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev)\b")
_DATE_OR_ADDRESS = re.compile(r"(?<!\d)20\d\d(?!\d)|\d:\d\d|\d[./-]\d\d?[./-]\d|\w@\w")


class Unreadable(Exception):
    """No part of the mail could be decoded."""


def marked_first_line(words: str) -> str:
    """Mark our mail's first line, so that we can find where a reply starts to quote it.

    `_END` matches the usual wording, "Tenpoint: type". Any other wording needs MARK.
    """
    words = " ".join(words.split())
    return f"Tenpoint: {words}" if words.startswith("type") else f"Tenpoint: {MARK} {words}"


def commands_in(mail: Message, our_address: str) -> Found:
    """The commands that the sender wrote. If the plain part has none, the HTML part is tried,
    because one mail app runs its plain lines together."""
    failed, talk = False, ""
    prose: list[str] = []
    small_talk: list[ParsedLine] = []
    for kind in ("plain", "html"):
        try:
            if kind == "plain" and _has_struck_text(mail):
                continue  # The plain part would show the struck-out words as ordinary text.
            lines = _lines(mail, kind)
        except (LookupError, UnicodeError):
            failed = True
            continue
        found = pick_commands(list(own_lines(lines, our_address)))
        if not found.commands and (inside := _typed_in_the_quote(lines, our_address)):
            quoted = pick_commands(inside)
            found = found._replace(commands=quoted.commands, talk=found.talk or quoted.talk)
        if found.initials or not all(line.is_small_talk for line in found.commands):
            return found
        prose, talk = prose + found.prose, talk or found.talk
        small_talk = small_talk or found.commands
    if failed:
        raise Unreadable
    return Found(_subject_command(mail) or ([] if prose else small_talk), [], prose, talk)


def own_lines(lines: list[str], our_address: str) -> Iterator[str]:
    """The lines that the sender wrote, not quoted. Each gap between them is one empty line."""
    ours = _pattern_for(our_address)
    tidied = map(_tidied, lines)
    numbered = [(number, line) for number, line in enumerate(tidied) if line]
    unquoted = [index for index, (_, line) in enumerate(numbered) if not _is_quoted(line)]
    last_number = -1
    for index in unquoted[:MAX_OWN_LINES]:
        number, line = numbered[index]
        following = [text for _, text in numbered[index + 1 : index + 4]]
        if number != last_number + 1:
            yield ""
        last_number = number
        if end := _END.search(line):
            if not ours.search(line[: end.start()]):
                yield line[: end.start()].strip()
            return
        if _begins_headers(line, following):
            return
        if not (ours.search(line) or _is_attribution(line, following)):
            yield line
        elif not any(map(_is_quoted, following)):
            return  # A quote with no marks follows, and nothing shows where it ends.


def _typed_in_the_quote(lines: list[str], our_address: str) -> list[str]:
    """The lines inside the quote, but above our first line. Thunderbird can put the cursor there.

    There are none if the sender quotes an earlier reply of their own. Our mail is then quoted a
    second time, or follows a line that introduces it.
    """
    quoted = [line[1:].strip() for line in map(_tidied, lines[:MAX_OWN_LINES]) if line[:1] == ">"]
    for count, line in enumerate(quoted):
        if first_line := _FIRST_LINE.search(line):
            typed = [*quoted[:count], line[: first_line.start()].strip()]
            text = " ".join(typed)
            is_nested = any(_is_quoted(each) or _HEADER.match(each) for each in typed)
            is_introduced = _pattern_for(our_address).search(text) or _WROTE.search(text)
            return (
                []
                if is_nested or is_introduced or _END.search(text) or text.endswith(":")
                else typed
            )
    return []


def _pattern_for(our_address: str) -> re.Pattern[str]:
    local, _, domain = our_address.partition("@")
    return re.compile(rf"{re.escape(local)}(?:\+\w*)?@{re.escape(domain)}", re.I)


def _tidied(line: str) -> str:
    return tidy(line[: MAX_CHARS + 1].replace(UNSEEN_MARK, MARK))


def _is_quoted(line: str) -> bool:
    return line.startswith((">", "|"))


def _begins_headers(line: str, following: list[str]) -> bool:
    three = [line, *following[:2]]
    return len(three) == 3 and all(map(_HEADER.match, three)) and not command_on(line)


def _is_attribution(line: str, following: list[str]) -> bool:
    """Whether this line, or it and the next, introduces a quote: "On 1 March 2027, Ann wrote:". A
    line such as "For trick 3:" does not."""
    if line.endswith((":", "：")):
        return bool(_WROTE.search(line) or _DATE_OR_ADDRESS.search(line))
    is_wrapped = bool(following) and following[0].endswith((":", "："))
    return is_wrapped and len(_DATE_OR_ADDRESS.findall(line)) > 1 and not command_on(line)


def _has_struck_text(mail: Message) -> bool:
    pages = (part.get_payload(decode=True) for part in mime.own_parts(mail, "html"))
    return any(
        isinstance(page, bytes) and has_struck_text(page.decode("latin-1")) for page in pages
    )


def _lines(mail: Message, kind: str) -> list[str]:
    lines: list[str] = []
    room = MAX_TEXT_CHARS
    for part in mime.own_parts(mail, kind):
        text = mime.text_of(part)[:room]
        room -= len(text)
        lines += html_lines(text) if kind == "html" else _plain_lines(part, text)
        lines.append("")
    return lines


def _plain_lines(part: Message, text: str) -> list[str]:
    text = "\n".join(text.splitlines())
    if str(part.get_param("format", "")).lower() == "flowed":
        space = "" if str(part.get_param("delsp", "")).lower() == "yes" else " "
        text = re.sub(r"(?<!^--) \n(?=[^>\n])", space, text, flags=re.M)
    return text.split("\n")


def _subject_command(mail: Message) -> list[ParsedLine]:
    """The command in the subject, where people who start a new mail often put it."""
    subject = tidy(TOKEN.sub("", mime.decoded(mail, "Subject"))).strip(" []")
    command = command_on(subject)
    return read_line(subject) if command and command.name != "bare_move" else []
