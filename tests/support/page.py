"""The web page on top of a `Chat`, with no server and no browser."""

import re
from html import unescape
from html.parser import HTMLParser

from tenpoint.model import web_access
from tenpoint.web.drawing import PageDrawer
from tenpoint.web.paths import PagePath
from tenpoint.web.tapping import TapForm
from tenpoint.web.visits import Visits
from tests.support.chat import WORDING, Chat, address

URL = "https://example.org/pitch"
DRAWER = PageDrawer(WORDING, "/pitch")


class Buttons(HTMLParser):
    """For each button of a page, by its accessible name: its form's address and what it sends."""

    def __init__(self, html):
        super().__init__()
        self.found, self._form, self._button = {}, None, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "form":
            self._form = attributes["action"], {}
        elif tag == "input" and "value" in attributes:
            self._form[1][attributes["name"]] = attributes["value"]
        elif tag == "button":
            self._button, self._words = attributes, ""

    def handle_data(self, text):
        if self._button is not None:
            self._words += text

    def handle_endtag(self, tag):
        if tag == "button":
            name = self._button.get("aria-label") or self._words.strip()
            path, fields = self._form
            self.found[name] = path, fields | {"command": self._button.get("value")}
            self._button = None


def words_of(html):
    inline = re.sub(r"</?(?:b|a|bdi|strong|code)\b[^>]*>|\ufe0e", "", html)
    return " ".join(unescape(re.sub("<[^>]*>", " ", inline)).split())


def signed_in(uow, who):
    """The secret of a browser that has just been signed in."""
    with uow.begin() as (tx, _):
        link = web_access.new_link(tx, tx.repo.person_at(address(who)))
        return web_access.sign_in(tx, link.partition("#")[2])


class WebChat(Chat):
    def __init__(self, *args, **options):
        super().__init__(*args, **{"web_url": URL, **options})

    def start(self):
        super().start()
        self.visits = Visits(self.uow, self.dealer)

    def tab(self, who, path=None):
        """A new browser, open at the player's most urgent turn."""
        return Tab(self, signed_in(self.uow, who)).go(path)


class Tab:
    """It shows what it last loaded, so it goes stale as a tab with no script would."""

    def __init__(self, chat, secret):
        self.chat, self.secret = chat, secret

    def go(self, path=None, trick=None):
        visits = self.chat.visits
        self.path = visits.most_urgent(self.secret) if path is None else PagePath.read(str(path))
        self.html = DRAWER.content(visits.open(self.secret, self.path, trick)).html
        self.text, self.buttons = words_of(self.html), Buttons(self.html).found
        return self

    def reload(self):
        return self.go(self.path)

    @property
    def moves(self):
        """The names of the buttons that answer the turn."""
        verbs = ("pass", "bid", "trump", "keep", "give", "discard", "call", "play")
        commands = {name: str(sent["command"]) for name, (_, sent) in self.buttons.items()}
        return [name for name, command in commands.items() if command.startswith(verbs)]

    def tap(self, name, **typed):
        """Returns all that was then sent in chat and by mail."""
        path, fields = self.buttons[name]
        return self.send(path, fields | typed)

    def send(self, path, fields):
        chat, form = self.chat, TapForm.model_validate(fields)
        chat.wait("1s")
        outcome = chat.visits.tap(self.secret, form, [])
        reply = chat.settle()
        self.go(
            chat.visits.after_tap(
                self.secret, form, PagePath.read(path.partition("?")[0].strip(".")), outcome
            )
        )
        return reply
