"""`web`, which sends a link that signs a browser in to the web page, and `web off`."""

from tenpoint.commands.request import Request
from tenpoint.model import web_access
from tenpoint.model.notices import Refused, Role, Urgency, note
from tenpoint.model.person import Person
from tenpoint.model.transaction import Transaction


def web(request: Request, is_on: bool | None) -> None:
    if not request.tx.policy.web_url:
        raise Refused("web.no_page")
    if is_on is False:
        web_access.sign_out_everywhere(request.tx, request.person)
        request.answer(note("web.signed_out_everywhere"))
        return
    send_link(request.tx, request.person)
    if not request.in_private:
        request.answer(note("web.link_is_private", name=request.person.name))


def send_link(tx: Transaction, person: Person) -> None:
    told = note("web.sign_in_link", Role.SIGN_IN, link=None)
    tx.tell(person, told, urgency=Urgency.BUZZ, at_once=True)
