"""Which question a short answer is for: the one that its sender saw last.

That is the one that they replied to, or else the last one at the table that they named, or else the
last one that was sent to them before they wrote. It is found whether or not it is still open, so
that a late answer never falls through to an older question.
"""

from datetime import timedelta

from tenpoint.commands.request import Request
from tenpoint.model import asking
from tenpoint.model.notices import Refused
from tenpoint.model.question import FROM_OTHERS, Asking, Question, QuestionKind

JUST_ASKED = timedelta(minutes=15)
"""For this long after a question, an "ok" or an unprefixed `yes` in a room can answer it."""
_PUT_TO_A_TABLE = (QuestionKind.UNDO, QuestionKind.RESIGN, QuestionKind.CANCEL)
_EXPECTED = (QuestionKind.FORGET, QuestionKind.END, QuestionKind.MOON)
"""Confirmations that a player can foresee, and so may answer in the same message as the command."""


def seen_last(request: Request, subject: QuestionKind | None = None) -> list[Question]:
    """The question that the sender saw last, usually as a list of one.

    There are several if they came in one letter, or if we can't tell which arrived last: one is
    known to have arrived, say, and a newer one was still on its way when the answer was written.
    """
    is_named = bool(request.table_name or request.hand_name or subject)
    replied_to = [
        question
        for shown in request.message.answers or ()
        if shown.question and (is_named or not shown.in_passing)
        if (question := request.tx.repo.questions.get(shown.question))
        if question.address == request.person.address and _is_as_named(request, question, subject)
    ]
    if replied_to or (request.bound_to is not None and not is_named):
        return _newest_of_each(replied_to)
    seen = [
        each
        for each in askings(request)
        if (is_named or not each.in_passing) and _is_as_named(request, each.question, subject)
    ]
    sure = [each for each in seen if _had_arrived(request, each)]
    last = [each.question for each in sure if each.at == sure[-1].at]
    later = [each.question for each in seen if not sure or each.at > sure[-1].at]
    return _newest_of_each(last + [q for q in later if all(q is not s.question for s in sure)])


def answered_by(request: Request, subject: QuestionKind | None) -> list[Question]:
    """Like `seen_last`, but refuses an answer that was sent before its question went out.

    Someone sends `bid moon` and then `yes`, before "Shoot the moon?" has gone out. That `yes` may
    be for the moon or for an older question, so it counts for neither.
    """
    found, sent_at = seen_last(request, subject), request.message.sent_at
    since = sent_at - asking.REMEMBERED
    sent = request.tx.repo.questions.askings(request.person.address, since)
    seen = [each.question for each in sent if each.at <= sent_at]
    crossed = [
        question
        for question in asking.open_to(request.tx, request.person.address)
        if question.kind not in FROM_OTHERS and _is_as_named(request, question, subject)
        if question not in (*found, *seen)
        if question in request.tx.asked or not request.message.answers
        if since <= question.asked_at <= sent_at
    ]
    if not crossed:
        return found
    # As in "forget me", with the answer on the next line.
    is_expected = crossed[-1] in request.tx.asked and crossed[-1].kind in _EXPECTED
    is_alone = len(asking.open_to(request.tx, request.person.address)) == 1
    if is_expected and (is_alone or request.command == "no"):
        return crossed[-1:]
    raise Refused("question.crossed")


def askings(request: Request) -> list[Asking]:
    """Each time that the sender had been asked something that they can answer here, in order."""
    tx, message = request.tx, request.message
    written_at = max((shown.at for shown in request.bound_to or ()), default=message.sent_at)
    found = tx.repo.questions.askings(request.person.address, written_at - asking.REMEMBERED)
    found = [each for each in found if each.at <= written_at]
    if message.room is None:
        return [each for each in found if each.room is None or request.bound_to is None]
    here = [table.id for table in tx.repo.tables_in(message.room)]
    here += [contest.id for contest in tx.contests_in(message.room)]
    return [each for each in found if each.room == message.room or each.question.about in here]


def was_just_asked_here(request: Request, subject: QuestionKind | None) -> bool:
    """Whether an unprefixed `yes` in a room answers a recent question that is still unanswered."""
    since = request.message.sent_at - JUST_ASKED
    lately = [
        each.question
        for each in askings(request)
        # A vote or undo request is posted in the room too, but the private copy can arrive first.
        if each.room or (each.question.kind in _PUT_TO_A_TABLE and each.question.asked_at >= since)
        if each.at >= since
    ]
    return any(each in lately and each.state != "answered" for each in seen_last(request, subject))


def _is_as_named(request: Request, question: Question, subject: QuestionKind | None) -> bool:
    is_its_place = request.table_name in (None, question.table)
    is_its_place &= request.hand_name in (None, question.hand)
    return is_its_place and subject in (None, question.kind)


def _had_arrived(request: Request, each: Asking) -> bool:
    """Whether the question had surely reached the sender before they wrote. Another player's
    question in a room doesn't count for an answer sent elsewhere: it may not have been read."""
    message = request.message
    is_elsewhere = each.room not in (None, message.room) and each.question.kind in FROM_OTHERS
    written_at = message.earliest or message.sent_at
    return not is_elsewhere and each.arrived_at is not None and each.arrived_at <= written_at


def _newest_of_each(questions: list[Question]) -> list[Question]:
    return list({(each.kind, each.about, each.deal): each for each in questions}.values())
