"""The time and memory to read awkward mails, at a size near their limit and at a quarter of it.

Growth in line with the size gives a ratio of 4, or less if a limit cuts the work short. Quadratic
growth gives 16.
"""

import json
import sys
import time
import tracemalloc
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tenpoint.mail import mime
from tenpoint.mail.replies import MAX_TEXT_CHARS
from tests.support.mail import read_mail

WHOLE = mime.MAX_MAIL_MEGABYTES * 10**6
HTML, PLAIN = "Content-Type: text/html\n\n", "\n"
KINDS = {
    # What comes first, what is repeated, and up to how many characters.
    "unclosed tags": (HTML, "<a ", MAX_TEXT_CHARS),
    "unclosed comments": (HTML, "<!--", MAX_TEXT_CHARS),
    "unclosed quotes": (HTML, '<a b="', MAX_TEXT_CHARS),
    "nested blockquotes": (HTML, "<blockquote>x", MAX_TEXT_CHARS),
    "entities": (HTML, "&#x1", MAX_TEXT_CHARS),
    "short lines": (PLAIN, "a\n", MAX_TEXT_CHARS),
    "quoted lines": (PLAIN, "> a\n", MAX_TEXT_CHARS),
    "long lines": (PLAIN, "play " * 199 + "\n", 200_000),
    "one line": (PLAIN, "-- ", WHOLE),
    "flowed lines": ("Content-Type: text/plain; format=flowed\n\n", "a \n", MAX_TEXT_CHARS),
    "quoted-printable": ("Content-Transfer-Encoding: quoted-printable\n\n", "=4", WHOLE),
    "base64": ("Content-Transfer-Encoding: base64\n\n", "QUFB" * 19 + "\n", WHOLE),
    "many headers": ("", "X: y\n", 5 * mime.MAX_MAIL_LINES - 100),
    "one folded header": ("Subject: a\n", " =?utf-8?q?a?=\n", 2_000_000),
    "many addresses": ("To: ", "(a)b@c,", WHOLE),
    "many parameters": ("Content-Type: text/plain", '; a=";"', WHOLE),
    "near boundaries": ("Content-Type: multipart/mixed; boundary=b\n\n--b\n\n", "--bb\n", 900_000),
    "a bounce": ("Return-Path: <>\nSubject: Undeliverable\n\n", "0123456789abcdef ", WHOLE),
}


def cost(start, unit, size):
    """The least of three times, and the most memory that was in use."""
    raw = f"From: ann@example.org\n{start}{unit * (size // len(unit))}".encode()
    times = []
    for _ in range(3):
        began = time.process_time()
        mail = read_mail(raw, "pitch@example.org")
        times.append(time.process_time() - began)
    assert not mail.fault
    tracemalloc.start()
    read_mail(raw, "pitch@example.org")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return min(times), peak


if __name__ == "__main__":
    for kind, (start, unit, size) in KINDS.items():
        small_time, small_memory = cost(start, unit, size // 4)
        seconds, memory = cost(start, unit, size)
        row = {
            "seconds": round(seconds, 2),
            "time_ratio": round(seconds / small_time, 1),
            "mib": round(memory / 2**20),
            "memory_ratio": round(memory / small_memory, 1),
        }
        print(json.dumps({kind: row}))
