"""What a message has to do with the questions that its sender was asked.

Before it is carried out, they give a meaning to lines such as `birch`, `yes` and `k`. Afterwards
some of them lapse, and the sender is told of the rest.
"""

from dataclasses import replace

from tenpoint.tables.commands import answers, last_question, turn_matching
from tenpoint.tables.commands.place import Place
from tenpoint.tables.commands.request import Request
from tenpoint.tables.incoming import bot_guard
from tenpoint.tables.incoming.lines import read_text
from tenpoint.tables.incoming.parsed_line import ParsedLine
from tenpoint.tables.model import asking
from tenpoint.tables.model.notices import ShowCards, Why, note
from tenpoint.tables.model.question import INVITATIONS, Kind, Question
from tenpoint.tables.model.transaction import Transaction

_ALSO_TALK = ("k", "ah")
"""The king and the ace of hearts."""


def as_meant(request: Request, line: ParsedLine) -> list[ParsedLine]:
    """The line itself, or the commands that it sets going."""
    if line.name == "place":
        finished = _finish(request, line)
        if finished or line.whole.lower().strip("!. ") != "y":
            return finished or [line]
        request, [line] = replace(request, letter=None), read_text("yes")
    may_be_an_answer = line.name == "pass" or (line.move and line.text.lower() in _ALSO_TALK)
    if not (line.answer or may_be_an_answer):
        return [line]
    found = last_question.seen_last(request, line.answer.subject if line.answer else None)
    still_open = [each for each in found if asking.is_open(request.tx, each)]
    if line.move:
        return [_move_or_answer(request, line, still_open)]
    if found != still_open or [each.kind for each in found] != [Kind.COMMAND] or line.name == "no":
        return [line]
    if line.name == "ok" and not answers.takes_an_ok(request, found[0]):
        return [line]
    found[0].state = "answered"
    return read_text(found[0].commands)


def move_on(tx: Transaction, earlier: list[Question], lines: list[ParsedLine]) -> None:
    """Once the talk has moved on, a `yes` must not confirm what the sender said before."""
    gives_an_order = not all(line.answer or line.changes_nothing for line in lines)
    # `forget me` and the like outlast only an answer that has to be given again, such as "ok".
    is_retry = all(line.answer and not line.table for line in lines)
    is_retry &= all(question.state == "open" for question in earlier)
    dropped = [Kind.MOVE, Kind.OOPS, Kind.WHICH] if gives_an_order else []
    dropped += [] if is_retry else [Kind.FORGET, Kind.END]
    for question in earlier:
        if question.kind in dropped and question.state == "open" and question.asked_at <= tx.cause:
            question.state = "lapsed"


def add_last_words(request: Request, lines: list[ParsedLine]) -> None:
    """Say what is still open. A mail from someone on turn that makes no move is never ignored."""
    tx, person = request.tx, request.person
    if bot_guard.is_ignored(person):
        return
    if any(line.name in ("yes", "no") for line in lines):
        answers.mention_the_rest(request)
    is_answered = any(notice.address == person.id and notice.wake_at for notice in tx.notices)
    if not request.by_mail or is_answered or any(line.move for line in lines):
        return
    for table, seat in tx.seats_of(person):
        places = [Place(table, deal, seat) for deal in table.open_deals if seat in deal.turns]
        if any(turn_matching.was_prompted(request, place) for place in places):
            is_idle = all(line.changes_nothing or line.is_small_talk for line in lines)
            told = (
                [bot_guard.answer_small_talk(person) or note("trouble.no_move")] if is_idle else []
            )
            tx.tell(person, *told, table=table, look=ShowCards(why=Why.TURN))
            return


def _finish(request: Request, line: ParsedLine) -> list[ParsedLine]:
    """The command that raised "Which one?", for the turn that it was then meant for."""
    asked = [each.question for each in last_question.askings(request)]
    if request.message.answers:
        asked += last_question.seen_last(replace(request, table_name=None, letter=None))
    asked = [question for question in asked if question.kind is Kind.WHICH]
    if not asked or not asking.is_open(request.tx, asked[-1]):
        return []
    named = [c for c in asked[-1].choices if line.table in (None, c.table)]
    if not (named := [c for c in named if line.letter in (None, c.letter)]):
        return [replace(line, refusal=answers.ask_again(asked[-1]))]
    asked[-1].state = "answered"
    [command, *_] = read_text(named[0].text)
    if len(named) > 1:
        return [replace(command, table=line.table, letter=line.letter or command.letter)]
    letter = named[0].letter or command.letter
    return [replace(command, table=named[0].table, letter=letter, replies_to=named[0].shown)]


def _move_or_answer(request: Request, line: ParsedLine, still_open: list[Question]) -> ParsedLine:
    """`k` may mean "OK", and "I'll pass" may turn down an invitation."""
    if line.table or line.letter or not line.addressed:
        return line
    times = [each.at for each in last_question.askings(request)[-1:]]
    since = max(filter(None, [request.person.wrote_at, *times]), default=None)
    is_prompted = not since or request.tx.repo.prompted(request.person.id, since, request.tx.cause)
    if line.name == "pass":
        is_plain = is_prompted and (line.whole.lower() == "pass" or not request.by_mail)
        still_open = [] if is_plain else [q for q in still_open if q.kind in INVITATIONS]
    elif not still_open and not is_prompted:
        return line.as_guess()
    seats = request.tx.seats_of(request.person)
    if not still_open or not (tables := [table for table, seat in seats if table.turns_of(seat)]):
        return line
    move = f"{tables[0].name} pass" if line.name == "pass" else f"play {line.text.upper()}"
    refusal = answers.ask_again(still_open[-1])
    refusal.preface = [note("question.word_or_move", word=line.text, move=move)]
    return replace(read_text("ok")[0], whole=line.whole, text=line.text, refusal=refusal)
