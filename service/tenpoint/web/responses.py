"""Our answers over HTTP: pages, redirects, shared files and the cookie."""

from aiohttp import web

from tenpoint import config
from tenpoint.model.notices import Note
from tenpoint.model.web_access import BROWSER_LASTS
from tenpoint.web import assets
from tenpoint.web.drawing import PageDrawer
from tenpoint.web.pages import WebPage

COOKIE = "tenpoint"


def secret_of(request: web.Request) -> str:
    return request.cookies.get(COOKIE, "")


async def shared_file(request: web.Request) -> web.Response:
    """A page that was opened before an upgrade gets the new files, which it must not keep."""
    if (name := request.match_info["name"]) not in assets.TYPES:
        raise web.HTTPNotFound
    response = web.Response(
        body=assets.content(name), content_type=assets.TYPES[name], charset="utf-8"
    )
    if request.match_info["folder"] == assets.folder():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    response.enable_compression()
    return response


class Responses:
    def __init__(self, settings: config.Web, drawer: PageDrawer) -> None:
        self._settings, self._drawer = settings, drawer

    def page(self, page: WebPage) -> web.Response:
        """It is not compressed, as its size could then tell of the cards beside a player's talk."""
        return web.Response(text=self._drawer.whole(page), content_type="text/html")

    def plain(self, content: Note, status: int = 200) -> web.Response:
        text = self._drawer.plain(content)
        return web.Response(text=text, status=status, content_type="text/html")

    def go_to(self, path: object) -> web.Response:
        return web.Response(status=303, headers={"Location": f"{self._settings.path}/{path}"})

    def with_secret(self, response: web.Response, secret: str | None) -> web.Response:
        """Have the browser keep its secret for another 90 days or, with None, drop it."""
        response.set_cookie(
            COOKIE,
            secret or "",
            max_age=int(BROWSER_LASTS.total_seconds()) if secret else 0,
            path=self._settings.path or "/",
            secure=self._settings.url.startswith("https"),
            httponly=True,
            samesite="Lax",  # With Strict, a link in a mail would open as if signed out.
        )
        return response
