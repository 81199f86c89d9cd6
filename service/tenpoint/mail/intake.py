"""What a mail may do, going by who can be shown to have sent it."""

import logging
import re
from datetime import timedelta

from tenpoint.config import MAIL_ADDRESS
from tenpoint.house.host import Host
from tenpoint.house.throttle import Throttle
from tenpoint.mail.reading import MAX_MAIL_MEGABYTES, Mail
from tenpoint.mail.replies import command_on
from tenpoint.mail.tokens import TOKEN
from tenpoint.store import outbox
from tenpoint.store.outbox import Sent
from tenpoint.tables import mishaps, moving
from tenpoint.tables.desk import Desk
from tenpoint.tables.message import Message
from tenpoint.tables.notices import note
from tenpoint.tables.person import name_from
from tenpoint.tables.policy import MAX_COMMANDS_IN_MESSAGE

log = logging.getLogger(__name__)

CHANNEL = "mail"
_DAY = timedelta(days=1)
_OUR_TEXT = re.compile(r"Your hand:|Your turn to|Tenpoint:|Your cards (?:at|in) ", re.I)


class Intake:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._explanations = Throttle(10, _DAY)
        self._confirmations = Throttle(5, _DAY)
        self._all_confirmations = Throttle(50, _DAY)
        self._repeats = Throttle(20, timedelta(hours=1))

    async def take(self, mail: Mail) -> None:
        host = self._host
        found = [await host.query(outbox.sent, token) for token in mail.tokens]
        sent = next(filter(None, found), None)
        names = _names(mail.commands)
        if mail.is_automatic:
            if sent and mail.is_hard_bounce:
                await host.act(mail.id, mishaps.bounced, sent.address)
        elif "stop" in names:
            await host.act(
                mail.id, mishaps.stopped, sent.address if sent else mail.sender, bool(sent)
            )
        elif sent is None:
            await self._unproven(mail)
        elif sent.address != mail.sender:
            await self._explain(mail, sent, "other_address")
        elif not mail.commands:
            await self._explain(
                mail, sent, mail.fault or ("initials" if mail.initials else "no_command")
            )
        else:
            await self._carry_out(mail, sent)

    async def _carry_out(self, mail: Mail, sent: Sent) -> None:
        now = self._host.office.clock()
        message_id, commands = mail.id, [line for line in mail.commands if not _leaks(line)]
        if commands != mail.commands:
            await self._explain(mail, sent, "say_refused")
        elif mail.initials and _names(commands) == {"say"}:
            await self._explain(mail, sent, "initials")
        if sent.proposal and _names(commands) == {"no"}:
            return
        if sent.proposal and "yes" in _names(commands):
            message_id, commands = f"confirmed {sent.id}", sent.proposal.splitlines()
        text = "\n".join(commands)
        # An auto-responder that looks like a person says the same thing to every answer.
        if not commands or not (_moves(commands) or self._repeats.admits(mail.sender + text, now)):
            return
        await self._host.receive(
            Message(
                id=message_id,
                channel=CHANNEL,
                sender=mail.sender,
                name=mail.name or name_from(mail.sender),
                text=text,
                sent_at=now,
                answers=sent.shown,
            )
        )

    async def _explain(self, mail: Mail, sent: Sent, why: str) -> None:
        def explain(desk: Desk) -> None:
            if self._explanations.admits(sent.address, desk.now):
                told = note(f"trouble.{why}", megabytes=MAX_MAIL_MEGABYTES)
                mishaps.explain(desk, CHANNEL, sent.address, told)

        await self._host.act(f"explained {mail.id}", explain)

    async def _unproven(self, mail: Mail) -> None:
        """Anyone could have sent this. At most, its supposed sender is asked whether they did."""
        commands = [line for line in mail.commands if not _leaks(line)][:MAX_COMMANDS_IN_MESSAGE]

        def ask(desk: Desk) -> None:
            person = desk.books.person(mail.sender)
            is_player = person is not None and person.heard_at is not None
            if not (is_player or desk.policy.allows(CHANNEL, mail.sender)):
                log.info("ignored a mail with no token from an address that is not on mail.allow")
            elif person and person.stopped and _names(commands) != {"back"}:
                return
            elif self._may_confirm(mail.sender, desk):
                mishaps.ask_to_confirm(desk, CHANNEL, mail.sender, commands)

        if MAIL_ADDRESS.fullmatch(mail.sender):
            await self._host.act(mail.id, ask)

    def _may_confirm(self, sender: str, desk: Desk) -> bool:
        each, all_ = self._confirmations, self._all_confirmations
        return each.admits(sender, desk.now) and all_.admits("", desk.now)


def _names(commands: list[str]) -> set[str]:
    return {command.name for line in commands if (command := command_on(line))}


def _moves(commands: list[str]) -> bool:
    return any(c.handler is moving.move for line in commands if (c := command_on(line)))


def _leaks(line: str) -> bool:
    """Whether this would show others a token or our own mail's text, as a glued reply could."""
    return bool(TOKEN.search(line) or _OUR_TEXT.search(line))
