"""What becomes of a person's place in leagues and challenges, apart from their own commands."""

from collections.abc import Sequence
from datetime import timedelta

from tenpoint.contests import challenges
from tenpoint.model import asking, names
from tenpoint.model.contests import Challenge, Contest, Entrant, League, league_name
from tenpoint.model.notices import Role, note
from tenpoint.model.person import Person
from tenpoint.model.question import Question
from tenpoint.model.transaction import Transaction


def invitations_to(tx: Transaction, address: str) -> list[Contest]:
    return [contest for contest in tx.contests_of(address) if contest.invites(address)]


def send_invitation(
    tx: Transaction, contest: Contest, guest: Person, host: str | None, delay: timedelta
) -> Question:
    if isinstance(contest, League):
        game = {"game": contest.options.game, "variant": contest.options.rules.changes}
        told = note("league.invitation", Role.INVITATION, name=host, league=contest.name, **game)
    else:
        assert isinstance(contest, Challenge)
        told = challenges.invitation(tx, contest, host)
    return asking.invite(tx, guest, contest, told, delay)


def withdraw(tx: Transaction, contest: Contest, entrant: Entrant) -> None:
    """Someone who has played in a league stays in its standings."""
    tx.change(contest)
    if isinstance(contest, League) and contest.has_seated(entrant.person):
        entrant.has_left, entrant.is_invited = True, False
        return
    contest.entrants.remove(entrant)
    if isinstance(contest, League):
        _unlink(tx, contest, entrant.person)


def decline(tx: Transaction, among: Sequence[str] | None, address: str) -> bool:
    """Drop an address's invitations to these contests, or to all. Returns whether it had any."""
    inviting = [c for c in invitations_to(tx, address) if among is None or c.id in among]
    for contest in inviting:
        guest = contest.entrant(address)
        assert guest
        withdraw(tx, contest, guest)
        tx.post(contest, note("club.declined", name=guest.name, league=league_name(contest)))
    return bool(inviting)


def redirect(tx: Transaction, among: Sequence[str], old: str, new: str) -> str | None:
    """Pass an invitation to the address that accepted it. Returns its contest, if that can be."""
    if held := [contest for contest in invitations_to(tx, new) if contest.id in among]:
        return held[0].id
    contest = next((c for c in invitations_to(tx, old) if c.id in among), None)
    person = tx.repo.person(new)
    if contest is None or contest.entrant(new) or (person and person.stopped):
        return None
    guest, invited = contest.entrant(old), tx.person(old)
    assert guest
    if isinstance(contest, League) and contest.has_seated(old):
        return None  # Their results go by their address.
    invited.invited_at, guest.person = None, new
    if person is None:
        tx.repo.add_person(invited.at_address(new))
    tx.change(contest)
    return contest.id


def rename(tx: Transaction, person: Person) -> None:
    for contest in tx.contests_of(person.id):
        if entrant := contest.entrant(person.id):
            others = [other.name for other in contest.entrants if other is not entrant]
            entrant.name = names.unlike(person.name, others)
            tx.change(contest)


def all_knowing(tx: Transaction, address: str) -> list[Contest]:
    past = [*tx.repo.leagues.past_of(address, None), *tx.repo.challenges.past_of(address, None)]
    return [*tx.contests_of(address), *past]


def forget(tx: Transaction, address: str) -> None:
    """Other people's results stay whole. An open challenge keeps a hash, to bar a second try."""
    for contest in all_knowing(tx, address):
        tx.change(contest)
        if contest.organiser == address:
            contest.organiser = None
        if (entrant := contest.entrant(address)) is None:
            continue
        contest.entrants.remove(entrant)
        if isinstance(contest, League):
            _unlink(tx, contest, address)
        elif isinstance(contest, Challenge) and entrant.table and not contest.is_over:
            contest.forgotten.append(contest.alias(address))


def _unlink(tx: Transaction, league: League, address: str) -> None:
    stranger = tx.secret()  # A hash of the address could be matched against a guess.
    for held in league.rounds:
        held.resting = [person for person in held.resting if person != address]
        for seats in held.tables.values():
            seats[:] = [stranger if person == address else person for person in seats]
