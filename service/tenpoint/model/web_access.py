"""Signing in to the web page: a link that works once, and then a secret that the browser keeps.

Each secret begins with its owner's id. Only its hash is stored, and that hash covers the owner's
address, so a change of address signs every browser out.
"""

from datetime import datetime, timedelta

from tenpoint.model.person import Person, PersonId, WebAccess
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.shuffle import fingerprint

LINK_LASTS = timedelta(minutes=30)
BROWSER_LASTS = timedelta(days=90)
MOST_LINKS, MOST_BROWSERS = 10, 10
_RENEW_EVERY = timedelta(hours=1)
"""A browser's 90 days are not renewed more often than this, so that most looks write nothing."""


def link_to_table(tx: Transaction, person: Person, table_name: str) -> str | None:
    """The link in a prompt, if there is a web page. It holds no secret."""
    return tx.policy.web_url and f"{tx.policy.web_url}/p/{person.id}/{table_name}"


def new_link(tx: Transaction, person: Person) -> str:
    secret = _issue(tx, person, person.web.links, LINK_LASTS, MOST_LINKS)
    return f"{tx.policy.web_url}/sign-in#{secret}"


def sign_in(tx: Transaction, link_secret: str) -> str | None:
    """Spend a link, and return the browser's secret. None if the link is used, old or false."""
    person = _owner(tx, link_secret)
    expires_at = person.web.links.pop(_hash(person, link_secret), None) if person else None
    if not person or not expires_at or expires_at <= tx.now:
        return None
    return _issue(tx, person, person.web.browsers, BROWSER_LASTS, MOST_BROWSERS)


def signed_in_as(tx: Transaction, secret: str) -> Person | None:
    person = _owner(tx, secret)
    expires_at = person.web.browsers.get(_hash(person, secret)) if person else None
    if not person or not expires_at or expires_at <= tx.now:
        return None
    if expires_at < tx.now + BROWSER_LASTS - _RENEW_EVERY:
        person.web.browsers[_hash(person, secret)] = tx.now + BROWSER_LASTS
    return person


def sign_out(tx: Transaction, secret: str) -> None:
    if person := signed_in_as(tx, secret):
        del person.web.browsers[_hash(person, secret)]
        tx.redraw.add(person.id)


def sign_out_everywhere(tx: Transaction, person: Person) -> None:
    person.web = WebAccess()
    tx.redraw.add(person.id)


def _issue(
    tx: Transaction, person: Person, issued: dict[str, datetime], lasts: timedelta, most: int
) -> str:
    """Add a new secret to `issued`. If that makes too many, the first to expire is dropped."""
    secret = f"{person.id}.{tx.secret()[:32]}"
    issued[_hash(person, secret)] = tx.now + lasts
    if len(issued) > most:
        del issued[min(issued, key=issued.__getitem__)]
    return secret


def _owner(tx: Transaction, secret: str) -> Person | None:
    return tx.repo.person(PersonId(secret.rpartition(".")[0])) if secret.isascii() else None


def _hash(person: Person, secret: str) -> str:
    return fingerprint(f"{secret} {person.address}")
