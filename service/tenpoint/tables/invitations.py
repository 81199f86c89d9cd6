"""Holding a seat for someone: `invite`. Its caps keep the bot from being a source of spam."""

import re
from datetime import timedelta

from tenpoint.tables import names, seating
from tenpoint.tables.notices import Urgency, note
from tenpoint.tables.person import Person, name_from
from tenpoint.tables.policy import MAX_INVITATIONS_A_DAY
from tenpoint.tables.request import Refused, Request
from tenpoint.tables.table import Table

INVITE_AGAIN_AFTER = timedelta(days=30)


def invite(request: Request) -> None:
    desk = request.desk
    if not desk.policy.allows(request.person.channel, request.person.id):
        raise Refused("invite.not_allowed")
    waiting = [table for table in request.tables() if any(seat.is_open for seat in table.seats)]
    if len(waiting) == 1 and waiting[0].seat_of(request.person.id) is not None:
        table = waiting[0]
    else:
        table, _ = request.seat()
    typed = re.findall(r"[^\s<>,;()\[\]]*@[^\s<>,;()\[\]]+", request.args["addresses"])
    addresses = [a.lower().removeprefix("mailto:").rstrip(".!") for a in typed]
    if not addresses:
        raise Refused("invite.bad_address", channels=list(desk.policy.doors))
    for address in dict.fromkeys(addresses):
        guest = _guest(request, table, address)
        hold_seat(request, table, seating.free_seat(table, address), guest)


def hold_seat(request: Request, table: Table, number: int, guest: Person) -> None:
    desk, host, seat = request.desk, request.person, table.seats[number]
    seat.guest, seat.guest_name = guest.id, names.distinct(table, guest.name, number)
    if desk.books.person(guest.id) is None:
        desk.books.add_person(guest)
    guest.invited_at = desk.now
    host.invitations_sent.append(desk.now)
    invitation = note("invite.invitation", name=host.name, table=table.name)
    desk.tell(guest, invitation, table=table, urgency=Urgency.BUZZ)
    request.report(table, note("invite.sent", name=seat.guest_name))


def obstacle(request: Request, guest: Person) -> Refused | None:
    """Why the sender may not invite this person now."""
    now, host = request.desk.now, request.person
    host.invitations_sent = [at for at in host.invitations_sent if now - at < timedelta(days=1)]
    if len(host.invitations_sent) >= MAX_INVITATIONS_A_DAY:
        return Refused("invite.too_many", most=MAX_INVITATIONS_A_DAY)
    if guest.stopped:
        return Refused("invite.stopped")
    unanswered = guest.invited_at and now - guest.invited_at < INVITE_AGAIN_AFTER
    if unanswered and request.desk.policy.by_post(guest.channel):
        return Refused("invite.unanswered")
    return None


def _guest(request: Request, table: Table, address: str) -> Person:
    """Whoever has this address, if they may be invited now."""
    desk = request.desk
    channel = desk.policy.channel_for(address)
    if channel is None or address in desk.policy.own_addresses:
        raise Refused("invite.bad_address", channels=list(desk.policy.doors))
    if table.seat_of(address) is not None or table.held_for(address) is not None:
        raise Refused("invite.already_here")
    guest = desk.books.person(address) or Person(
        id=address, channel=channel, name=name_from(address)
    )
    if refusal := obstacle(request, guest):
        raise refusal
    return guest
