"""Once the robots have moved, send a table's news to its room and players, and prompt for moves."""

from datetime import timedelta

from tenpoint.model import asking
from tenpoint.model.notices import Note, Role, ShowCards, Urgency, Why, note
from tenpoint.model.options import Narration
from tenpoint.model.person import Person
from tenpoint.model.presence import is_covered
from tenpoint.model.question import QuestionKind
from tenpoint.model.table import Stage, Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.view import Phase
from tenpoint.play import story
from tenpoint.play.autoplay import is_invited_to_play

ASK_AGAIN_AFTER = timedelta(minutes=5)
"""After a reply that answers only some of a letter's prompts, the wait before asking again."""
MAX_UNREAD = 12
"""How many notes of the story are kept for someone who is away."""
_UNTOLD = {
    Narration.MOVES: (),
    Narration.TRICKS: (Role.UNDER_WAY,),
    Narration.HANDS: (Role.UNDER_WAY, Role.MOVES),
}


def publish(tx: Transaction, table: Table) -> None:
    news, table.feed.unread = table.feed.unread, []
    if table.robots_finish:  # Nobody wants a whole game's tricks at once. `history` has its hands.
        news = [item for item in news if not item.is_story]
    _tell_room(tx, table, news)
    for seat, person in tx.people_at(table).items():
        _tell_player(tx, table, seat, person, news)
        table.seats[seat].feed.has_turns_left = False


def repeat_vote(
    tx: Transaction, table: Table, person: Person, delay: timedelta = timedelta(0)
) -> None:
    assert table.vote
    question = asking.ask(tx, person.address, QuestionKind(table.vote.kind), table)
    told = note("question.vote_again", Role.VOTE, kind=table.vote.kind, table=table.name)
    tx.tell(person, question.put(told), table=table, urgency=Urgency.BUZZ, delay=delay)


def _tell_room(tx: Transaction, table: Table, news: list[Note]) -> None:
    asked, table.feed.is_awaited = table.feed.is_awaited, False
    narration = Narration.MOVES if asked else table.options.narrate
    told = [item for item in news if item.role not in _UNTOLD[narration]]
    if narration is Narration.TRICKS and told and all(map(story.is_minor, told)):
        tx.announce(table, *told, along=True)
    elif told or asked:
        tx.announce(table, *told, standing=asked or any(item.is_story for item in told))


def _tell_player(
    tx: Transaction, table: Table, number: int, person: Person, news: list[Note]
) -> None:
    seat = table.seats[number]
    asked, seat.feed.is_awaited = seat.feed.is_awaited, False
    has_result = any(item.role is Role.RESULT for item in news)
    told_all = asked or has_result or not tx.in_room(table, person)
    # A prompt already shows its hand's unfinished bidding or trick, so the story leaves that out.
    prompted = [table.hand_name(deal) for deal in table.open_deals if number in deal.turns]
    for item in news:
        if item.role is Role.UNDER_WAY and (not asked or item.facts["letter"] in prompted):
            continue
        if item.is_story or told_all:
            story.extend(seat.feed.unread, item)
    owed, seat.feed.cards_owed = seat.feed.cards_owed, None

    if table.stage is Stage.OVER:
        if news and told_all:
            _send_story(tx, table, number, None, Urgency.BUZZ)
        seat.feed.unread = []
        return
    if is_covered(tx, table, number) and not asked:
        seat.feed.unread = [item for item in seat.feed.unread if item.is_story][-MAX_UNREAD:]
        return
    early = _ask_early(tx, table, number, person, owed)
    if look := _ask(tx, table, number, person):
        _send_story(tx, table, number, look, Urgency.BUZZ)
    elif early:
        _send_story(tx, table, number, early, Urgency.BUZZ, standing=asked)
    elif owed is Why.REFILL and not asked:
        tx.tell(person, table=table, look=ShowCards(why=owed), urgency=Urgency.ASIDE)
    elif owed or asked:
        look = ShowCards(why=owed) if owed else None
        _send_story(tx, table, number, look, Urgency.QUIET, standing=asked)
    elif told_all and not all(item.is_story for item in news):
        _send_story(tx, table, number, None, Urgency.ASIDE)


def _ask(tx: Transaction, table: Table, seat: int, person: Person) -> ShowCards | None:
    """Start the clock of each new turn. Returns the prompt, if one is due."""
    look = ShowCards(why=Why.TURN)
    fresh = [d for d in table.open_deals if seat in d.turns and not d.turns[seat].is_asked]
    for deal in fresh:
        turn = deal.turns[seat]
        turn.asked_at, turn.ask_again = turn.asked_at or tx.now, False
        phase = table.public(deal).phase
        if not person.tips.knows(table.rules, phase):
            person.tips.learn(table.rules, phase)
            look.teach += [] if table.is_tutorial else [phase]
    return look if fresh or _left_some(table, seat) else None


def _ask_early(
    tx: Transaction, table: Table, seat: int, person: Person, owed: Why | None
) -> ShowCards | None:
    """The invitation to play early, if a new one is due. It never causes a mail of its own."""
    if tx.policy.traits(person.channel).digests:
        return None
    waiting = [deal for deal in table.open_deals if is_invited_to_play(tx, table, deal, seat)]
    fresh = [deal for deal in waiting if deal.invited_to_play.get(seat) != deal.steps_of(seat)]
    if not fresh:
        return None
    for deal in fresh:
        deal.invited_to_play[seat] = deal.steps_of(seat)
    is_new = not person.tips.knows(table.rules, Phase.PLAY) and not person.tips.was_invited_to_play
    person.tips.was_invited_to_play = True
    return ShowCards(why=owed or Why.EARLY, teach=[Phase.PLAY] if is_new else [])


def _left_some(table: Table, seat: int) -> bool:
    return table.seats[seat].feed.has_turns_left and bool(table.turns_of(seat))


def _send_story(
    tx: Transaction,
    table: Table,
    number: int,
    look: ShowCards | None,
    urgency: Urgency,
    standing: bool = False,
) -> None:
    seat = table.seats[number]
    delay = ASK_AGAIN_AFTER if _left_some(table, number) else timedelta(0)
    facts = {"table": table.name, "me": seat.name, "follows_prompt": False, "several_tables": False}
    news = note("game.news", Role.BUNDLE, items=seat.feed.unread, **facts)
    told = [news] if seat.feed.unread else []
    person = tx.person(table.people[number])
    tx.tell(person, *told, table=table, look=look, urgency=urgency, delay=delay, standing=standing)
    seat.feed.unread = []
