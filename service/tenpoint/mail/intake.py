"""Acting on an incoming mail: carrying it out, asking for confirmation, or recording a bounce.

A sender is "proven" if their mail has the token of a letter that we sent to that same address.
"""

import asyncio
import logging
from datetime import timedelta
from functools import partial

from tenpoint.commands.tables import invitations, talk
from tenpoint.config import MAIL_ADDRESS
from tenpoint.contests import entrants
from tenpoint.events import failed_sends
from tenpoint.incoming.grammar import read_line
from tenpoint.incoming.lines import with_places
from tenpoint.incoming.parsed_line import ParsedLine
from tenpoint.mail import bounces, confirming
from tenpoint.mail.automatic import Failure
from tenpoint.mail.bounces import Bounce
from tenpoint.mail.mime import MAX_MAIL_MEGABYTES
from tenpoint.mail.prose import OUR_TEXT
from tenpoint.mail.reading import IncomingMail, read_body, read_head
from tenpoint.mail.tokens import TOKEN
from tenpoint.model.message import Message, Shown
from tenpoint.model.notices import Note, Urgency, note
from tenpoint.model.person import name_from
from tenpoint.model.policy import MAX_COMMANDS_IN_MESSAGE
from tenpoint.model.question import QuestionKind
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.runtime.faults import STORAGE_DOWN, log_fault, skipping
from tenpoint.runtime.runner import Runner
from tenpoint.runtime.throttle import Throttle
from tenpoint.store import outbox
from tenpoint.store.outbox import Sent
from tenpoint.timing import clocks

log = logging.getLogger(__name__)

CHANNEL = "mail"
REFUSED = "mail servers are refusing our mail; the log says why"
_DAY = timedelta(days=1)
_FAULTS = {
    "mail_too_large": note("trouble.mail_too_large", megabytes=MAX_MAIL_MEGABYTES),
    "mail_too_complex": note("trouble.mail_too_complex"),
    "mail_unreadable": note("trouble.mail_unreadable"),
}


class MailIntake:
    def __init__(self, runner: Runner, our_address: str) -> None:
        self._runner, self._our_address = runner, our_address
        self._explanations = Throttle(10, _DAY)
        self._confirmations = Throttle(5, _DAY)
        self._all_confirmations = Throttle(50, _DAY)
        self._repeats = Throttle(20, timedelta(hours=1))

    async def take(self, raw: bytes, fault: str | None = None) -> bool:
        """Act on a mail, and return whether it was for us. With `fault`, `raw` is only headers."""
        with skipping("reading a mail"):
            return await self._take(raw, fault)
        return False

    async def is_a_players_reply(self, head: bytes) -> bool:
        """Whether these headers have a token, and are from the address that it was sent to."""
        mail = await asyncio.to_thread(read_head, head, self._our_address)
        sent = await self._letter_it_answers(mail)
        return sent is not None and sent.address == mail.sender and not mail.is_automatic

    async def _take(self, raw: bytes, fault: str | None) -> bool:
        mail = await asyncio.to_thread(read_head, raw, self._our_address)
        mail.fault = mail.fault or fault
        sent = await self._letter_it_answers(mail)
        if not sent and mail.fails_dmarc and not mail.is_automatic:
            log.info("ignored a mail with no token whose sender fails DMARC")
            return False
        if not (sent or mail.is_automatic or await self._is_known(mail.sender)):
            log.info("ignored a mail with no token from an address that is not on mail.allow")
            return False
        if await self._runner.ask(lambda tx: tx.is_banned(mail.sender)):
            return True
        await asyncio.to_thread(read_body, mail, raw, self._our_address)
        sent = sent or await self._letter_it_answers(mail)
        try:
            await self._act_on(mail, sent)
        except STORAGE_DOWN:
            raise
        except Exception as error:
            log_fault("handling a mail", error)
            if sent and not mail.is_automatic:
                await self._explain(mail, sent, note("trouble.fault"))
        return sent is not None or not mail.is_automatic

    async def _letter_it_answers(self, mail: IncomingMail) -> Sent | None:
        for token in mail.tokens:
            if sent := await self._runner.query(outbox.sent, token):
                return sent
        return None

    async def _is_known(self, sender: str) -> bool:
        if self._runner.uow.policy.allows(CHANNEL, sender):
            return True
        return await self._runner.ask(lambda tx: tx.repo.person_at(sender) is not None)

    async def _act_on(self, mail: IncomingMail, sent: Sent | None) -> None:
        is_proven = sent is not None and sent.address == mail.sender
        if mail.is_automatic:
            if sent and mail.failure:
                await self._bounced(mail, sent, mail.failure)
        elif _ends_stopped(mail.lines) and not (is_proven and len(mail.lines) > 1):
            await self._stop(mail, sent, is_proven)
        elif sent is None:
            await self._unproven(mail)
        elif not is_proven:
            await self._from_another_address(mail, sent)
        elif mail.lines:
            await self._offer_to_pass_on(mail, sent)
            await self._carry_out(mail, sent)
        else:
            await self._runner.act(None, clocks.heard_from, mail.sender)
            await self._offer_to_pass_on(mail, sent)
            await self._explain(mail, sent, _why_nothing(mail), not (mail.fault or mail.initials))

    async def _offer_to_pass_on(self, mail: IncomingMail, sent: Sent) -> None:
        """Offer each remark only once, as it may be in a signature that comes with every mail."""
        said = _names(mail.lines)
        if mail.talk and not said & {"say", "yes", "no"} and not TOKEN.search(mail.talk):
            once = fingerprint(f"talk {mail.sender} {mail.talk}")
            offer = partial(talk.offer, is_joining=bool(said & {"join", "ok"}))
            await self._runner.act(once, offer, mail.sender, mail.talk, sent.shown)

    async def _stop(self, mail: IncomingMail, sent: Sent | None, is_proven: bool) -> None:
        """Handle a `stop`. Unless its sender is proven it must be confirmed, as anyone can forge a
        sender, and anyone who was forwarded one of our mails has a token."""

        def stop(tx: Transaction) -> None:
            asked = (
                tx.repo.questions.get(item.question or "") for item in (sent.shown if sent else ())
            )
            # A reply to our request to confirm is proof enough, even if it comes from an alias.
            if sent and any(question and question.kind is QuestionKind.STOP for question in asked):
                confirming.stopped(tx, sent.address, True)
                return
            # The sender may play from this address, having been invited at another. If we
            # don't know the sender, the `stop` is for the address that our mail went to.
            person = tx.repo.person_at(mail.sender) or (sent and tx.repo.person_at(sent.address))
            if person and (is_proven or self._may_confirm(mail, tx, person.address)):
                confirming.stopped(tx, person.address, is_proven)

        await self._runner.act(mail.id, stop)

    async def _bounced(self, mail: IncomingMail, sent: Sent, failure: Failure) -> None:
        kind = failure.kind_for(sent.address)
        if kind is Bounce.OUR_FAULT:
            log.error("a mail bounced because of our account or domain: %s", failure.reason)
            self._runner.health.report(f"bounced {sent.address}", REFUSED, _DAY.total_seconds())

        def record(tx: Transaction) -> None:
            person = tx.repo.person_at(sent.address)
            was_in_touch = (
                person is not None
                and bool(person.activity.heard_at)
                and not person.delivery.stopped
            )
            failed_sends.bounced(tx, sent.address, failure.reason)
            bounces.bounced(tx, sent.address, kind, sent.sealed_at)
            if was_in_touch and person and person.delivery.stopped:
                # Tell the player, as anyone who was forwarded the mail could forge its bounce.
                tx.write_to(CHANNEL, person.address, note("trouble.stopped_by_bounce"))
            if person and kind is Bounce.OUR_FAULT:
                bounces.send_again(tx, person)

        # Count each letter's bounce once, so that one token can't fake three days of bounces.
        await self._runner.act(f"bounced {sent.id} {kind.name}", record)

    async def _carry_out(self, mail: IncomingMail, sent: Sent) -> None:
        self._runner.health.clear(f"bounced {sent.address}")
        commands = [line for line in mail.lines if not _leaks(line)]
        if commands != mail.lines:
            await self._explain(mail, sent, note("trouble.say_refused"))
        elif mail.initials and _names(commands) == {"say"}:
            await self._explain(mail, sent, note("trouble.initials"))
        if not commands or self._is_repeated(mail, commands):
            return
        # Mention each such word only once, as it may be in a signature that comes with every mail.
        if mail.prose:
            once = fingerprint(f"prose {mail.sender} {mail.prose[0]}")
            await self._runner.act(once, _mention_prose, mail.sender, mail.prose[0])
        await self._receive(mail, commands, sent.shown)

    def _is_repeated(self, mail: IncomingMail, commands: list[ParsedLine]) -> bool:
        """Whether the sender keeps sending these same commands, as an auto-responder would."""
        if any(line.is_move for line in commands) or _ends_stopped(commands):
            return False
        key = "\n".join([mail.sender, *(line.whole for line in commands)])
        return not self._repeats.admits(key, mail.id, self._runner.uow.clock())

    async def _receive(
        self, mail: IncomingMail, lines: list[ParsedLine], shown: list[Shown]
    ) -> None:
        clock = self._runner.uow.clock
        message = Message(
            id=mail.id,
            channel=CHANNEL,
            sender=mail.sender,
            name=mail.name or name_from(mail.sender),
            text="\n".join(map(_as_stored, lines)),
            sent_at=clock() - clock.ahead,
            answers=shown,
        )
        await self._runner.receive(message, with_places([lines]))

    async def _from_another_address(self, mail: IncomingMail, sent: Sent) -> None:
        """Handle a reply from an address other than the one we wrote to. It may be an alias or a
        forgery, so all that it may do is accept or decline an invitation."""
        said = _names(mail.lines)
        if said == {"no"} and await self._runner.ask(partial(_decline_invitation, sent)):
            return
        accepts = said & {"yes", "ok", "join"} and MAIL_ADDRESS.fullmatch(mail.sender)
        passing = partial(_pass_invitation, sent, mail.sender)
        if accepts and (invited_to := await self._runner.ask(passing)):
            shown = [Shown(table=invited_to, at=sent.sealed_at)]
            await self._receive(mail, read_line("join"), shown)
        else:
            await self._explain(mail, sent, note("trouble.other_address"))

    async def _explain(
        self, mail: IncomingMail, sent: Sent, told: Note, is_nonsense: bool = False
    ) -> None:
        tell = confirming.explain_no_command if is_nonsense else confirming.explain

        def explain(tx: Transaction) -> None:
            if self._explanations.admits(sent.address, mail.id, tx.now):
                tell(tx, CHANNEL, sent.address, told)

        await self._runner.act(f"explained {mail.id}", explain)

    async def _unproven(self, mail: IncomingMail) -> None:
        """Handle a mail with no token. Anyone could forge it, so at most we ask to confirm it."""
        commands = [line for line in mail.lines if not _leaks(line) and not line.is_small_talk]
        commands = commands[:MAX_COMMANDS_IN_MESSAGE]

        def ask(tx: Transaction) -> None:
            person = tx.repo.person_at(mail.sender)
            is_player = person is not None and person.activity.heard_at is not None
            if not (is_player or tx.policy.allows(CHANNEL, mail.sender)):
                return
            if person and person.delivery.stopped and _names(commands) - {"stop"} != {"back"}:
                return
            if not self._may_confirm(mail, tx, mail.sender):
                return
            if mail.fault:
                confirming.explain(tx, CHANNEL, mail.sender, _FAULTS[mail.fault])
            else:
                typed = list(dict.fromkeys(line.whole for line in commands))
                confirming.ask_to_confirm(tx, CHANNEL, mail.sender, typed)

        if MAIL_ADDRESS.fullmatch(mail.sender):
            await self._runner.act(mail.id, ask)

    def _may_confirm(self, mail: IncomingMail, tx: Transaction, address: str) -> bool:
        each, all_ = self._confirmations, self._all_confirmations
        return each.admits(address, mail.id, tx.now) and all_.admits("", mail.id, tx.now)


def _decline_invitation(sent: Sent, tx: Transaction) -> bool:
    if (invited := tx.repo.person_at(sent.address)) is None:
        return False
    among = [item.table for item in sent.shown]
    return invitations.decline(tx, invited.id, among) or entrants.decline(tx, invited.id, among)


def _pass_invitation(sent: Sent, address: str, tx: Transaction) -> str | None:
    """Move the invitation in `sent` to `address`. Returns its table's or contest's id, or None."""
    if (invited := tx.repo.person_at(sent.address)) is None:
        return None
    among = [item.table for item in sent.shown]
    accepter = tx.repo.person_at(address) or invited.at_address(address)
    seat = invitations.redirect(tx, among, invited, accepter)
    return seat or entrants.redirect(tx, among, invited, accepter)


def _as_stored(line: ParsedLine) -> str:
    """The text to store for a line, in case its message must be parsed again after a restart.

    The prose around the line is not stored, so a line that the prose put in doubt is reworded to
    stay doubtful, or is left out.
    """
    place = f"{line.table or ''} {line.hand or ''}"
    if line.move and (line.is_guess or line.mentions):
        return f"{place} {line.text}?".strip()
    if line.name == "yes" and line.answer and line.answer.is_loose:
        return f"{place} ok".strip()
    return "" if line.is_guess else line.whole


def _why_nothing(mail: IncomingMail) -> Note:
    if mail.fault:
        return _FAULTS[mail.fault]
    if mail.initials:
        return note("trouble.initials")
    return note("trouble.prose", word=mail.prose[0]) if mail.prose else note("trouble.no_command")


def _mention_prose(tx: Transaction, address: str, word: str) -> None:
    if person := tx.repo.person_at(address):
        tx.tell(person, note("trouble.prose", word=word), urgency=Urgency.ASIDE)


def _ends_stopped(commands: list[ParsedLine]) -> bool:
    said = [line.name for line in commands if line.name in ("stop", "back") and not line.is_guess]
    return said[-1:] == ["stop"]


def _names(commands: list[ParsedLine]) -> set[str]:
    return {line.name for line in commands}


def _leaks(line: ParsedLine) -> bool:
    """Whether a line has a token or our own mail's text in it, which others must not see. That can
    happen when a mail app joins a reply to the text that it quotes."""
    return bool(TOKEN.search(line.whole) or OUR_TEXT.search(line.whole))
