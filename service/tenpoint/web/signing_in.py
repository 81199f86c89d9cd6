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
from tenpoint.runtime.runner import Runner
from tenpoint.web import guards
from tenpoint.web.paths import ID
from tenpoint.web.responses import Responses, secret_of


class _LinkForm(BaseModel):
    link: str = ""
    """The secret of a sign-in link or, if it was pasted, the whole link."""


class SigningIn:
    def __init__(self, runner: Runner, responses: Responses) -> None:
        self._runner, self._responses = runner, responses
        self._tries = guards.RateLimit(guards.MOST_SIGN_INS_A_MINUTE, timedelta(minutes=1))
        self._links = [
            guards.RateLimit(guards.MOST_LINKS_AN_HOUR, timedelta(hours=1)),
            guards.RateLimit(guards.MOST_LINKS_A_DAY, timedelta(days=1)),
        ]

    async def send_link(self, request: web.Request) -> web.Response:
        """The answer is the same whether or not the link names anyone."""
        self._tries.count("", self._runner.uow.clock())
        person_id = PersonId(request.match_info["person"])
        if not all(limit.admits(person_id, self._runner.uow.clock()) for limit in self._links):
            return self._responses.plain(note("web.enough_links"), 429)

        def send(tx: Transaction) -> None:
            if person := tx.repo.person(person_id):
                send_link(tx, person)

        await self._runner.act(None, send)
        return self._responses.plain(note("web.link_sent"))

    async def show_button(self, _: web.Request) -> web.Response:
        """Opening a sign-in link spends nothing, as mail scanners open every link."""
        return self._responses.plain(note("web.sign_in"))

    async def sign_in(self, request: web.Request) -> web.Response:
        self._tries.count("", self._runner.uow.clock())
        link_secret = (await guards.form_of(request, _LinkForm)).link.rpartition("#")[2].strip()
        if secret := await self._runner.ask(lambda tx: web_access.sign_in(tx, link_secret)):
            return self._responses.with_secret(self._responses.go_to("next"), secret)
        owner = link_secret.partition(".")[0]
        if await self._is_signed_in_as(request, owner):  # They have pressed the button twice.
            return self._responses.go_to("next")
        person = owner if re.fullmatch(ID, owner) else None
        return self._responses.plain(note("web.spent_link", person=person), 403)

    async def sign_out(self, request: web.Request) -> web.Response:
        await self._runner.act(None, web_access.sign_out, secret_of(request))
        return self._responses.with_secret(self._responses.go_to(""), None)

    async def _is_signed_in_as(self, request: web.Request, person_id: str) -> bool:
        secret = secret_of(request)
        person = await self._runner.ask(lambda tx: web_access.signed_in_as(tx, secret))
        return person is not None and person.id == person_id
