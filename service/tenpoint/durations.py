"""Lengths of time, as players and operators write them: `90s`, `12h`, `1 day 6 hours`."""

import re
from datetime import timedelta

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}
_AMOUNT = r"[0-9]{1,7}(?:\.[0-9]{1,3})?|an?(?=[ ])"
_UNIT = r"s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:(?:ee)?ks?)?"
DURATION = rf"(?:[ ]?(?:{_AMOUNT})[ ]?(?:{_UNIT})(?![a-z])){{1,3}}"


def read_duration(text: str) -> timedelta:
    """Parse a length of time. Raises ValueError if it is malformed or zero."""
    text = " ".join(text.lower().split())
    parts = re.findall(f"({_AMOUNT}) ?({_UNIT})", text) if re.fullmatch(DURATION, text) else []
    seconds = sum((1 if n[0] == "a" else float(n)) * _SECONDS[unit[0]] for n, unit in parts)
    if not seconds:
        raise ValueError("write a length of time such as 90s, 12h or 3d")
    return timedelta(seconds=seconds)
