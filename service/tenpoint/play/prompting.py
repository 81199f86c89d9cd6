"""Telling one player a table's news, and asking for their moves.

A chat asks about one hand at a time, and sends nothing more while that waits for its answer. A
mail holds every hand that waits, as each mail costs its reader a trip to the inbox.
"""

from datetime import timedelta

from tenpoint.model.deal import Deal
from tenpoint.model.feed import SeatFeed, Switch, Task, TaskKind
from tenpoint.model.notices import Note, Role, ShowCards, Urgency, Why, proves_the_shuffle
from tenpoint.model.person import Person
from tenpoint.model.presence import is_covered
from tenpoint.model.table import Stage, Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch import foresight
from tenpoint.pitch.view import Phase
from tenpoint.play import catching_up, putting_off, tasks

ASK_AGAIN_AFTER = timedelta(minutes=5)
"""After a reply that answers only some of a mail's turns, the wait before asking again."""
MAX_UNREAD = 12
"""How many notes of the story are kept for someone who is away."""
_REASONS = {TaskKind.TURN: Why.TURN, TaskKind.EARLY_CARD: Why.EARLY, TaskKind.EARLY_BID: Why.DEAL}


def tell_player(tx: Transaction, table: Table, seat: int, news: list[Note]) -> None:
    person, feed = tx.person(table.people[seat]), table.seats[seat].feed
    has_result = any(item.role is Role.RESULT for item in news)
    is_told_all = feed.is_awaited or has_result or not tx.in_room(table, person)
    news = [item for item in news if not item.is_moves and (item.is_story or is_told_all)]
    feed.unread += news
    by_mail = tx.policy.traits(person.channel).digests
    if table.stage is Stage.OVER:
        if news and is_told_all:
            told = (
                catching_up.in_full(table, seat)
                if by_mail
                else catching_up.in_brief(table, seat, None)
            )
            tx.tell(person, *told, table=table, urgency=Urgency.BUZZ)
        table.seats[seat].feed = SeatFeed(bookmarks=feed.bookmarks)  # `missed` still needs them.
        return
    if is_covered(tx, table, seat) and not feed.is_awaited:
        feed.unread = [item for item in feed.unread if item.is_story][-MAX_UNREAD:]
        feed.on_show = None
    elif putting_off.put_off(tx, table, seat):
        _tell_all_but_prompts(tx, table, seat, person)
        feed.end_answer()
        return
    elif by_mail:
        _tell_by_mail(tx, table, seat, person, news)
    else:
        _tell_in_chat(tx, table, seat, person, news)
    feed.end_answer()
    feed.cards_owed, feed.put_off_until = None, None


def _tell_all_but_prompts(tx: Transaction, table: Table, seat: int, person: Person) -> None:
    """For someone who is playing on the web page, which shows them their turns and the story."""
    feed = table.seats[seat].feed
    for deal in _start_clocks(tx, table, seat):
        deal.turns[seat].is_put_off = True
    if feed.on_show not in tasks.waiting(tx, table, seat):
        feed.on_show = None
    if told := catching_up.of_table(table, seat, [it for it in feed.unread if not it.is_story]):
        # The shuffle's hash proves nothing unless it comes before the cards are played.
        urgency = Urgency.QUIET if proves_the_shuffle(told) else Urgency.ASIDE
        tx.tell(person, *told, table=table, urgency=urgency)
        feed.unread = [item for item in feed.unread if item.is_story]


def _tell_by_mail(
    tx: Transaction, table: Table, seat: int, person: Person, news: list[Note]
) -> None:
    feed, fresh = table.seats[seat].feed, _start_clocks(tx, table, seat)
    owed, delay = feed.cards_owed, ASK_AGAIN_AFTER if feed.has_turns_left else timedelta(0)
    if not feed.is_awaited:
        delay = max(delay, putting_off.wait_for_more(tx, table, seat))
    look, urgency = ShowCards(why=owed) if owed else None, Urgency.QUIET
    if fresh or feed.has_turns_left or owed is Why.TURN:
        look, urgency = ShowCards(why=Why.TURN, teach=_to_teach(table, person, fresh)), Urgency.BUZZ
        _offer_a_run(table, seat, person, fresh, look)
    elif owed in (None, Why.REFILL) and not feed.is_awaited:
        if not owed and all(item.is_story for item in news):
            return
        urgency = Urgency.ASIDE
    told = catching_up.in_full(table, seat)
    standing = feed.is_awaited and urgency is not Urgency.BUZZ
    tx.tell(person, *told, table=table, look=look, urgency=urgency, delay=delay, standing=standing)


def _tell_in_chat(
    tx: Transaction, table: Table, seat: int, person: Person, news: list[Note]
) -> None:
    feed, fresh = table.seats[seat].feed, _start_clocks(tx, table, seat)
    asked_again = [deal.number for deal in fresh]
    feed.skipped = [task for task in feed.skipped if task.deal not in asked_again]
    earlier, task = feed.on_show, tasks.choose_next(tx, table, seat)
    is_an_answer = person.activity.wrote_at == tx.cause
    _put_on_show(tx, table, seat, task, is_an_answer)
    deal = table.deals[task.deal] if task else None
    is_new = task is not None and (task != earlier or deal in fresh)
    look, urgency = None, Urgency.QUIET
    if task and (is_new or feed.just_answered):
        look = _look_for(table, seat, person, task)
        # A hand that was already waiting needs no buzz if the player has just written here.
        moved_in_the_room = bool(feed.just_answered) and not feed.is_awaited
        is_looking = is_an_answer and not moved_in_the_room
        is_urgent = deal in fresh or (task.kind is not TaskKind.EARLY_BID and not is_looking)
        urgency = Urgency.BUZZ if is_new and is_urgent else Urgency.QUIET
    elif feed.cards_owed is Why.ASKED:
        look = ShowCards(why=Why.ASKED)
    has_score = any(item.role is Role.SCORE for item in news) and not tx.in_room(table, person)
    if look or feed.is_awaited or (has_score and not task):
        told = catching_up.in_brief(table, seat, deal if look else None)
    else:
        told = catching_up.of_table(table, seat, [it for it in news if not it.is_story])
        feed.unread = [item for item in feed.unread if item.is_story or item not in news]
        urgency = Urgency.ASIDE
    if look and proves_the_shuffle(told):  # The hash goes in a message of its own.
        tx.tell(person, *told, table=table)
        told = []
    if told or look or feed.is_awaited:
        standing = feed.is_awaited and not look
        tx.tell(person, *told, table=table, look=look, urgency=urgency, standing=standing)


def _put_on_show(
    tx: Transaction, table: Table, seat: int, task: Task | None, is_an_answer: bool
) -> None:
    feed = table.seats[seat].feed
    earlier, feed.on_show = feed.on_show, task
    if is_an_answer or task is None:
        feed.switch = None
    elif earlier and earlier.deal != task.deal:
        feed.switch = Switch(earlier=earlier, at=tx.now)


def _start_clocks(tx: Transaction, table: Table, seat: int) -> list[Deal]:
    """Start the clock of each new turn. Returns the hands whose turn is due a prompt."""
    fresh = []
    for deal in table.open_deals:
        if (turn := deal.turns.get(seat)) and (turn.is_put_off or not turn.is_asked):
            turn.asked_at, turn.ask_again, turn.is_put_off = turn.asked_at or tx.now, False, False
            fresh.append(deal)
    return fresh


def _look_for(table: Table, seat: int, person: Person, task: Task) -> ShowCards:
    """The prompt for a task, with at most one tip that the player has not had."""
    look, tips = ShowCards(why=_REASONS[task.kind]), person.tips
    if task.kind is TaskKind.EARLY_CARD:
        is_new = not tips.knows(table.rules, Phase.PLAY) and not tips.was_invited_to_play
        look.teach, tips.was_invited_to_play = [Phase.PLAY] * is_new, True
        if not is_new and not tips.knows_early_off:
            look.tip, tips.knows_early_off = "early", True
        return look
    look.teach = _to_teach(table, person, [table.deals[task.deal]])
    if not look.teach and not tips.knows_skip and len(table.turns_of(seat)) > 1:
        look.tip, tips.knows_skip = "skip", True
    _offer_a_run(table, seat, person, [table.deals[task.deal]], look)
    return look


def _offer_a_run(
    table: Table, seat: int, person: Person, deals: list[Deal], look: ShowCards
) -> None:
    """Add the tip on sending two cards at once, the first time that it would help."""
    if look.teach or look.tip or person.tips.knows_runs:
        return
    views = [table.hand(deal).view(seat) for deal in deals if seat in deal.turns]
    if any(len(foresight.sure_winners(view)) > 1 for view in views):
        look.tip, person.tips.knows_runs = "run", True


def _to_teach(table: Table, person: Person, deals: list[Deal]) -> list[Phase]:
    """The kinds of turn in these hands that are new to the player. The tutorial has lessons."""
    phases = dict.fromkeys(table.public(deal).phase for deal in deals)
    new = [phase for phase in phases if not person.tips.knows(table.rules, phase)]
    for phase in new:
        person.tips.learn(table.rules, phase)
    return [] if table.is_tutorial else new
