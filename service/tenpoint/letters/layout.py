"""The order of a private letter's notes: each hand's heading, news, tip, cards and question.

A chat scrolls to the end, so there a prompt is its heading, then the news, and last the position,
the cards and the question. A mail opens at the top, so it has its hands first.
"""

from collections.abc import Collection, Sequence

from tenpoint.letters import lessons
from tenpoint.model.notices import Note, Role, note, unbundled
from tenpoint.views.player import OwnHand, PlayerView


def in_a_chat(views: Sequence[PlayerView], news: list[Note]) -> list[Note]:
    """The letter's notes in order. Other news goes inside the last prompt, under its heading."""
    views = sorted(views, key=_has_prompt)
    if not any(map(_has_prompt, views)):
        return [*news, *(item for view in views for item in _without_prompt(view))]
    told: list[Note] = []
    for view in views:
        if not _has_prompt(view):
            told += _without_prompt(view)
            continue
        *listed, on_show = view.hands
        own, news = _news_of(view, on_show, news)
        others = news if view is views[-1] else []
        has_score = any(item.role is Role.SCORE for item in unbundled(others))
        told += [*_in_brief(view, listed), *lessons.welcome(view), _heading(view, on_show)]
        told += [*others, *own, *_tips(view), _hand(view, on_show, has_score), *_link(view)]
    return told


def in_a_mail(views: Sequence[PlayerView], news: list[Note], asked: Collection[str]) -> list[Note]:
    """The letter's notes in order. Table talk comes first, and then the turns at the tables that
    `asked` for this mail. Other hands are only repeated, so they follow the news."""
    talk = [item for item in news if item.role is Role.TALK]
    news = [item for item in news if item.role is not Role.TALK]
    first: list[Note] = []
    last: list[Note] = []
    for view in views:
        told = first if view.turns and view.table in asked else last
        told += lessons.welcome(view)
        for hand in view.hands:
            own, news = _news_of(view, hand, news)
            lesson = _tips(view) if view.is_tutorial else []
            told += [_heading(view, hand), *(_link(view) if hand is view.hands[0] else [])]
            told += [*own, *lesson, _hand(view, hand, has_score=True)]
        told.append(_end_of_table(view))
        told += [] if view.is_tutorial else _tips(view)
    return [*talk, *first, *news, *last]


def _has_prompt(view: PlayerView) -> bool:
    return view.hands[-1].is_asking


def _without_prompt(view: PlayerView) -> list[Note]:
    if len(view.hands) > 1:
        return _in_brief(view, view.hands)
    return [_heading(view, view.hands[0]), _hand(view, view.hands[0], has_score=False)]


def _in_brief(view: PlayerView, hands: Sequence[OwnHand]) -> list[Note]:
    told = []
    for hand in hands:
        told += [_heading(view, hand), note("cards.in_brief", Role.CARDS, hand=hand, **vars(view))]
    return told


def _link(view: PlayerView) -> list[Note]:
    return [note("cards.link", Role.CARDS, **vars(view))] if view.link else []


def _end_of_table(view: PlayerView) -> Note:
    return note("mail.table", Role.CARDS, **vars(view))


def _heading(view: PlayerView, hand: OwnHand) -> Note:
    is_first = hand is next((each for each in view.hands if each.on_turn), None)
    return note("cards.heading", Role.CARDS, hand=hand, is_first=is_first, **vars(view))


def _hand(view: PlayerView, hand: OwnHand, has_score: bool) -> Note:
    return note("cards.hand", Role.CARDS, hand=hand, has_score=has_score, **vars(view))


def _tips(view: PlayerView) -> list[Note]:
    if view.is_tutorial:
        return [lessons.lesson(view)] if view.turns else []
    if view.lessons:
        return [note("tips.phase", phase=phase, variant=view.variant) for phase in view.lessons]
    if view.tip == "skip":
        return [note("tips.skip")]
    if view.tip == "early":
        return [note("tips.early")]
    places = [hand.where for hand in view.hands if hand.holds_top_two and view.tip == "run"]
    return [note("tips.run", where=where) for where in places[-1:]]


def _news_of(view: PlayerView, hand: OwnHand, news: list[Note]) -> tuple[list[Note], list[Note]]:
    """Split the news into that of this hand, which needs no label beside it, and the rest."""
    own, rest = [], []
    for item in news:
        about = (item.facts.get("table"), item.facts.get("number"))
        if item.role is Role.BUNDLE and about == (view.table, hand.number):
            own.append(item.model_copy(update={"facts": item.facts | {"is_with_cards": True}}))
        else:
            rest.append(item)
    return own, rest
