"""Reading lines in the light of the sender's open questions and tables.

Before a message is carried out, this gives a meaning to lines such as `birch`, `y` and `k`, and
refuses a line that mentions a table or hand other than the one it would go to. Afterwards, stale
questions lapse and the sender is reminded of the rest.
"""

from contextlib import suppress
from dataclasses import replace

from tenpoint.commands import answers, find, last_question
from tenpoint.commands.playing import turn_matching, unsure
from tenpoint.commands.playing.seat_in_hand import SeatInHand
from tenpoint.commands.request import Request
from tenpoint.incoming import bot_guard
from tenpoint.incoming.lines import read_commands
from tenpoint.incoming.parsed_line import ParsedLine
from tenpoint.model import asking
from tenpoint.model.notices import Ambiguous, Refused, ShowCards, Why, note
from tenpoint.model.question import INVITATIONS, Question, QuestionKind
from tenpoint.model.transaction import Transaction
from tenpoint.parsing.arguments import Answer
from tenpoint.parsing.table_names import A_KISS
from tenpoint.pitch.view import Phase

_CARDS_THAT_ARE_WORDS = ("k", "ah")
_LAPSE_WITH_AN_ORDER = (
    QuestionKind.MOVE,
    QuestionKind.OOPS,
    QuestionKind.COMMAND,
    QuestionKind.WHICH,
)
_ANSWERED_LATER = ("hint", "review")


def in_context(request: Request, line: ParsedLine) -> list[ParsedLine]:
    """The line as its sender is likely to mean it, or the commands that it finishes."""
    line = hand_x_or_kiss(request, line)
    request = replace(request, hand_name=line.hand)
    if refusal := refusal_for(request, line):
        return [replace(line, refusal=refusal)]
    if unsure.corrects_last_move(request):
        return [line.as_guess()]
    if line.name == "place" and line.whole.lower().strip("!. ") == "y":
        return _hand_y_or_yes(replace(request, hand_name=None), line)
    if line.name == "place":
        return _finished_by(request, line) or [line]
    if line.name == "pass" or (line.move and line.text.lower() in _CARDS_THAT_ARE_WORDS):
        return [_move_or_answer(request, line)]
    return [line]


def drop_stale_questions(tx: Transaction, earlier: list[Question], lines: list[ParsedLine]) -> None:
    """Close the questions that this message has moved past, so a later `yes` can't confirm them."""
    orders = [line for line in lines if not (line.answer or line.changes_nothing)]
    # `forget me` and `league end` must be confirmed by the next message. If that was an answer
    # which settled nothing, such as "ok", its sender may try again.
    may_try_again = all(line.answer and not line.table for line in lines)
    may_try_again &= all(question.state == "open" for question in earlier)
    for question in earlier:
        if question.kind in _LAPSE_WITH_AN_ORDER:
            is_stale = not all(_is_elsewhere(order, question) for order in orders)
        else:
            is_stale = (
                question.kind in (QuestionKind.FORGET, QuestionKind.END) and not may_try_again
            )
        if is_stale and question.state == "open" and question.asked_at <= tx.cause:
            question.close("lapsed")


def say_what_waits(request: Request, lines: list[ParsedLine]) -> None:
    """Remind the sender of open questions.
    If a mail from someone on turn makes no move and would get no answer, prompt them again."""
    tx, person = request.tx, request.person
    if bot_guard.is_ignored(person) or request.message.is_tap:
        return
    if any(line.name in ("yes", "no") for line in lines):
        answers.mention_the_rest(request)
    is_answered = any(notice.address == person.address and notice.wake_at for notice in tx.notices)
    is_answered |= any(line.name in _ANSWERED_LATER for line in lines)
    if not request.by_mail or is_answered or any(line.move for line in lines):
        return
    for table, seat in tx.seats_of(person):
        places = [SeatInHand(table, deal, seat) for deal in table.open_deals if seat in deal.turns]
        if any(turn_matching.was_prompted(request, place) for place in places):
            is_idle = all(line.changes_nothing or line.is_small_talk for line in lines)
            told = (
                [bot_guard.answer_small_talk(person) or note("trouble.no_move")] if is_idle else []
            )
            tx.tell(person, *told, table=table, look=ShowCards(why=Why.TURN))
            return


def _is_elsewhere(line: ParsedLine, question: Question) -> bool:
    """Whether the line names another table or hand than the one that the question is about."""
    pairs = ((line.table, question.table), (line.hand, question.hand))
    return any(named and asked and named != asked for named, asked in pairs)


def _hand_y_or_yes(request: Request, line: ParsedLine) -> list[ParsedLine]:
    """Read a lone `y` as a hand's name after "Which one?", and otherwise as a loose yes."""
    if any(question.kind is QuestionKind.WHICH for question in last_question.seen_last(request)):
        return _finished_by(request, line) or [line]
    return [replace(read_commands(["yes"])[0], value=Answer(is_loose=True))]


def _finished_by(request: Request, line: ParsedLine) -> list[ParsedLine]:
    """The commands that last raised "Which one?", at the table or hand that this line names."""
    asked = [each.question for each in last_question.askings(request)]
    if request.message.answers:
        asked += last_question.seen_last(replace(request, table_name=None, hand_name=None))
    asked = [question for question in asked if question.kind is QuestionKind.WHICH]
    latest = {each.id: each for each in asked if each.asked_at == asked[-1].asked_at}
    return [_finish(each, line) for each in latest.values() if asking.is_open(request.tx, each)]


def _finish(question: Question, line: ParsedLine) -> ParsedLine:
    """The command that raised "Which one?", aimed at the chosen table or hand.
    It is tied to the turn that it was meant for, so that it can't answer a later one."""
    named = [choice for choice in question.choices if line.table in (None, choice.table)]
    named = [choice for choice in named if line.hand in (None, choice.hand)]
    if not named or "?" in line.whole:
        return replace(line, refusal=answers.ask_again(question))
    question.close("answered")
    [command, *_] = read_commands([named[0].text])
    if len(named) > 1:
        return replace(command, table=line.table, hand=line.hand or command.hand)
    hand = named[0].hand or command.hand
    return replace(command, table=named[0].table, hand=hand, replies_to=named[0].shown)


def _move_or_answer(request: Request, line: ParsedLine) -> ParsedLine:
    """Decide whether `k` is the king or "OK", and whether "I'll pass" declines an invitation."""
    if line.table or line.hand or not line.addressed:
        return line
    still_open = [q for q in last_question.seen_last(request) if asking.is_open(request.tx, q)]
    still_open = [question for question in still_open if question.kind is not QuestionKind.SAY]
    times = [each.at for each in last_question.askings(request)[-1:]]
    since = max(filter(None, [request.person.activity.wrote_at, *times]), default=None)
    is_prompted = not since or request.tx.repo.prompted(
        request.person.address, since, request.tx.cause
    )
    if line.name == "pass":
        is_plain = is_prompted and (line.whole.lower() == "pass" or not request.by_mail)
        still_open = [] if is_plain else [q for q in still_open if q.kind in INVITATIONS]
    elif not still_open and not is_prompted:
        return line.as_guess()
    seats = request.tx.seats_of(request.person)
    if not still_open or not (tables := [table for table, seat in seats if table.turns_of(seat)]):
        return line
    as_an_ok = replace(read_commands(["ok"])[0], whole=line.whole, text=line.text)
    phases = {table.public(deal).phase for table in tables for deal in table.open_deals}
    if line.name != "pass" and phases == {Phase.BID}:
        return as_an_ok  # No card is due.
    move = f"{tables[0].name} pass" if line.name == "pass" else f"play {line.text.upper()}"
    refusal = answers.ask_again(still_open[-1])
    refusal.preface = [note("question.word_or_move", word=line.text, move=move)]
    return replace(as_an_ok, refusal=refusal)


def hand_x_or_kiss(request: Request, line: ParsedLine) -> ParsedLine:
    """A move's final "x" may be a kiss. Drop it if the sender has no hand x, and otherwise ask
    about the move unless it also names a table."""
    if not (line.hand == "x" and line.move and A_KISS.search(line.whole)):
        return line
    if "x" not in _own_places(request):
        return replace(line, hand=None)
    return line if line.table else line.as_guess()


def refusal_for(request: Request, line: ParsedLine) -> Refused | None:
    """Refuse a line that would go to one table or hand, while its talk names another."""
    is_for_a_table = line.command and not (line.changes_nothing or line.command.is_personal)
    if not (line.mentions and is_for_a_table):
        return None
    with suppress(Refused):  # The line goes nowhere, or its sender will be asked where.
        mentioned = line.mentions & _own_places(request)
        if mentioned and (others := mentioned - _destination(request, line)):
            return Ambiguous("refusal.other_place", name=min(others), text=line.text)
    return None


def _own_places(request: Request) -> set[str]:
    """The names of the sender's tables, and of the hands that are open there."""
    tables = request.tx.repo.tables_of(request.person.id)
    hands = {table.hand_name(deal) for table in tables for deal in table.open_deals}
    return hands | {table.name for table in tables}


def _destination(request: Request, line: ParsedLine) -> set[str]:
    """The names of the table and the hand that a line would go to."""
    if line.answer:
        return {name for q in last_question.seen_last(request) for name in (q.table, q.hand)}
    if not line.move:
        return {find.one_table(request).name}
    if line.move.typed.is_everywhere:
        return set()
    place = turn_matching.find_hand(request)
    return {place.table.name, place.table.hand_name(place.deal)}
