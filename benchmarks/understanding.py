"""How much of what people say is understood, on phrases that the grammar was not fitted to."""

import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.speech import outcome, rows_of


def verdict(row):
    wanted, got = row["result"], outcome(row)
    is_made = got not in ("none", "wrongly answered") and not got.startswith(("ask", "tell"))
    if wanted.startswith("tell"):
        is_answered = wanted[5:] in got and "understand" not in got and "can't answer" not in got
        return "questions", "answered" if is_answered else "missed"
    if wanted == "none":
        return "no move", "misplayed" if is_made else "left alone" if got == "none" else "asked"
    kind = "to ask about" if wanted.startswith("ask") else "to play"
    if got.removeprefix("ask ") == wanted.removeprefix("ask "):
        return kind, "played" if is_made else "asked"
    return kind, "misplayed" if is_made else "missed"


if __name__ == "__main__":
    counts = Counter(map(verdict, rows_of(Path(__file__).with_name("unseen_speech.tsv"))))
    for (kind, result), count in sorted(counts.items()):
        print(f"{kind:13} {result:11} {count:4}")
