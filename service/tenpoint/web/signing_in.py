"""The requests that sign a browser in and out, and that ask for a sign-in link."""

import re
from datetime import timedelta

from aiohttp import web
from pydantic import BaseModel

from tenpoint.commands.personal.web import send_link
from tenpoint.model import web_access
from tenpoint.model.notices import note
from tenpoint.model.person import PersonId
from tenpoint.model.transaction import Transaction
from tenpoint.web import guards
from tenpoint.web.paths import ID
from tenpoint.web.responses import Responses, secret_of


class _LinkForm(BaseModel):
    link: str = ""
    """The secret of a sign-in link or, if it was pasted, the whole link."""


class SigningIn:
    def __init__(self, database: guards.DatabaseGate, responses: Responses) -> None:
        self._database, self._responses = database, responses
        self._limits = [
            guards.RateLimit(guards.MOST_LINKS_AN_HOUR, timedelta(hours=1)),
            guards.RateLimit(guards.MOST_LINKS_A_DAY, timedelta(days=1)),
        ]

    async def send_link(self, request: web.Request) -> web.Response:
        person_id = PersonId(request.match_info["person"])

        def send(tx: Transaction) -> web.Response:
            if person := tx.repo.person(person_id):
                if not all(limit.admits(person_id, tx.now) for limit in self._limits):
                    return self._responses.plain(note("web.enough_links"), 429)
                send_link(tx, person)
            return self._responses.plain(note("web.link_sent"))

        return await self._database.ask(send)

    async def show_button(self, _: web.Request) -> web.Response:
        """Opening a sign-in link spends nothing, as mail scanners open every link."""
        return self._responses.plain(note("web.sign_in"))

    async def sign_in(self, request: web.Request) -> web.Response:
        link_secret = (await guards.form_of(request, _LinkForm)).link.rpartition("#")[2].strip()
        if secret := await self._database.ask(lambda tx: web_access.sign_in(tx, link_secret)):
            return self._responses.with_secret(self._responses.go_to("next"), secret)
        owner, kept = link_secret.rpartition(".")[0], secret_of(request)
        person = await self._database.ask(lambda tx: web_access.signed_in_as(tx, kept))
        if person and person.id == owner:  # They have used their link again, in the same browser.
            return self._responses.go_to("next")
        told = note("web.spent_link", person=owner if re.fullmatch(ID, owner) else None)
        return self._responses.plain(told, 403)

    async def sign_out(self, request: web.Request) -> web.Response:
        secret = secret_of(request)
        await self._database.ask(lambda tx: web_access.sign_out(tx, secret))
        return self._responses.with_secret(self._responses.go_to(""), None)
