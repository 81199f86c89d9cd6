"""Answering a prompt from its text alone, as a script would: by the fixed phrases."""

import re

CARD = r"(?:10|[2-9AKQJ])[♠♥♣♦]|HJ|LJ"
_PROMPT = re.compile(
    r"Your turn to (bid|name trump|keep or give|discard|call a partner|play)"
    r"(?: in hand (\w))? at table (\w+)"
    r"(.*?)^Your hand: (.*?)$(.*?)(?=Your turn to|You can \w+ early|Your cards|\Z)",
    re.S | re.M,
)


def cards_in(text):
    return re.findall(CARD, text)


def answers(text, name_table=False):
    """A legal, timid answer to each prompt in a message."""
    lines = []
    for task, letter, table, _, hand, rest in _PROMPT.findall(text):
        cards = cards_in(hand)
        if task == "bid":
            stuck = re.search(r"must bid: a number from (\d+)", rest)
            move = f"bid {stuck[1]}" if stuck else "pass"
        elif task == "name trump":
            move = "trump " + max("♠♥♣♦", key=hand.count)
        elif task == "discard":
            blanks = [card for card in cards if card[0] in "KQ987654"] or cards
            move = f"discard {blanks[-1]}"
        elif task == "call a partner":
            move = "call K"
        elif choices := re.search("one of these: (.*)", rest):
            move = f"play {cards_in(choices[1])[0]}"
        else:
            move = f"play {cards[0]}" if task == "play" else "keep"
        lines.append(" ".join(filter(None, (table * name_table, letter, move))))
    return "\n".join(lines)
