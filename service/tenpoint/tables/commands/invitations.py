"""Holding a seat for someone: `invite`. Its caps keep the bot from being a source of spam."""

import re
from collections.abc import Sequence
from datetime import timedelta

from tenpoint.tables.commands import seating
from tenpoint.tables.commands.request import Request
from tenpoint.tables.model import names
from tenpoint.tables.model.notices import Refused, Role, Urgency, note
from tenpoint.tables.model.person import Person, name_from
from tenpoint.tables.model.policy import MAX_INVITATIONS_A_DAY, MAX_SAY_CHARS, MAX_TABLES_EACH
from tenpoint.tables.model.table import Table
from tenpoint.tables.model.transaction import Transaction

INVITE_AGAIN_AFTER = timedelta(days=30)
_ADDRESS = re.compile(r"[^\s<>,;()\[\]]*@[^\s<>,;()\[\]]+")


def invite(request: Request) -> None:
    tx = request.tx
    if not tx.policy.allows(request.person.channel, request.person.id):
        raise Refused("invite.not_allowed")
    waiting = [table for table in request.tables() if any(seat.is_open for seat in table.seats)]
    if len(waiting) == 1 and waiting[0].seat_of(request.person.id) is not None:
        table = waiting[0]
    else:
        table, _ = request.seat()
    typed = _ADDRESS.findall(request.args["addresses"])
    addresses = [a.lower().removeprefix("mailto:").rstrip(".!") for a in typed]
    if not addresses:
        raise Refused("invite.bad_address", channels=list(tx.policy.channels))
    for address in dict.fromkeys(addresses):
        try:
            guest = _guest(request, table, address)
            hold_seat(request, table, seating.free_seat(table, address), guest)
        except Refused as refusal:
            if len(set(addresses)) > 1:
                refusal.preface = [note("invite.nobody", address=address)]
            raise
    words = re.findall(r"[\w']+", _ADDRESS.sub(" ", request.args["addresses"]))
    if unused := [word for word in words if word.lower() not in ("and", "please", "too")]:
        request.answer(note("invite.words_unused", words=" ".join(unused)[:MAX_SAY_CHARS]))


def hold_seat(request: Request, table: Table, number: int, guest: Person) -> None:
    tx, host, seat = request.tx, request.person, table.seats[number]
    seat.guest, seat.guest_name = guest.id, names.distinct(table, guest.name, number)
    if tx.repo.person(guest.id) is None:
        tx.repo.add_person(guest)
    guest.invited_at = tx.now
    host.invitations_sent.append(tx.now)
    game = {"table": table.name, "game": table.options.game, "variant": table.variant}
    invitation = note("invite.invitation", Role.INVITATION, name=host.name, **game)
    tx.tell(guest, invitation, table=table, urgency=Urgency.BUZZ)
    request.report(table, note("invite.sent", name=seat.guest_name))


def redirect(tx: Transaction, among: Sequence[str], old: str, new: str) -> str | None:
    """Hold an invited seat for the address that accepted it. Returns its table, if that can be."""
    if table := _holding(tx, among, new):
        return table.id
    if (table := _holding(tx, among, old)) is None:
        return None
    number, person = table.held_for(old), tx.repo.person(new)
    assert number is not None
    if new in table.expected or not seating.may_sit(table, new, number):
        return None
    if person and (person.stopped or len(tx.seats_of(person)) >= MAX_TABLES_EACH):
        return None
    invited = tx.person(old)
    invited.invited_at = None
    if person is None:
        tx.repo.add_person(Person(id=new, channel=invited.channel, name=name_from(new)))
    tx.touch(table).seats[number].guest = new
    return table.id


def decline(tx: Transaction, among: Sequence[str], address: str) -> bool:
    """Free the seat that one of these tables holds for an address. Returns whether one did."""
    if table := _holding(tx, among, address):
        seating.stand_up(tx, table, address)
    return table is not None


def _holding(tx: Transaction, among: Sequence[str], address: str) -> Table | None:
    tables = [table for table in tx.repo.tables_of(address) if table.id in among]
    return next((table for table in tables if table.held_for(address) is not None), None)


def obstacle(request: Request, guest: Person) -> Refused | None:
    """Why the sender may not invite this person now."""
    now, host = request.tx.now, request.person
    host.invitations_sent = [at for at in host.invitations_sent if now - at < timedelta(days=1)]
    if len(host.invitations_sent) >= MAX_INVITATIONS_A_DAY:
        return Refused("invite.too_many", most=MAX_INVITATIONS_A_DAY)
    if guest.stopped:
        return Refused("invite.stopped")
    unanswered = guest.invited_at and now - guest.invited_at < INVITE_AGAIN_AFTER
    if unanswered and request.tx.policy.traits(guest.channel).opt_in:
        return Refused("invite.unanswered")
    return None


def _guest(request: Request, table: Table, address: str) -> Person:
    """Whoever has this address, if they may be invited now."""
    tx = request.tx
    channel = tx.policy.channel_for(address)
    if channel is None or address in tx.policy.own_addresses:
        raise Refused("invite.bad_address", channels=list(tx.policy.channels))
    if table.seat_of(address) is not None or table.held_for(address) is not None:
        raise Refused("invite.already_here")
    guest = tx.repo.person(address) or Person(id=address, channel=channel, name=name_from(address))
    if refusal := obstacle(request, guest):
        raise refusal
    return guest
