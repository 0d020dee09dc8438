"""The web application: the pages, their lines, and the checks on every request."""

import asyncio
import contextlib
import re
import secrets
from collections.abc import Awaitable
from importlib.resources import files

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from voice_host.table.limits import RateLimit
from voice_host.table.lines import Line, PolledLine, SocketLine
from voice_host.table.messages import MESSAGES, MOST_BYTES, Hello, Message
from voice_host.table.room import Visitor, Visitors

MOST_PAGES = 96
MOST_PAGES_PER_ADDRESS = 24
HELLO_SECONDS = 10
_HOST = re.compile(r"([a-z0-9._-]+)(:\d{1,5})?")
# Not `mimetypes`: on Windows it asks the registry, which may call a script plain text.
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Cache-Control": "no-cache",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Site:
    def __init__(self, room: Visitors, names: frozenset[str]) -> None:
        self._room = room
        self._names = names
        folder = files("voice_host.table") / "static"
        self._files = {
            file.name: file.read_bytes() for file in folder.iterdir() if file.name.split(".")[-1] in _TYPES
        }
        self._requests = RateLimit(burst=300, every=0.02)
        self._messages = RateLimit(burst=20, every=0.2)
        self._open: dict[Line, str] = {}
        self._polled: dict[str, tuple[PolledLine, asyncio.Task[None]]] = {}

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard], client_max_size=MOST_BYTES)
        app.router.add_get("/", self._front_page)
        app.router.add_get("/{page:table|join}", self._page)
        app.router.add_get("/static/{name}", self._asset)
        app.router.add_get("/socket", self._socket)
        app.router.add_post("/poll", self._start_polling)
        app.router.add_post("/poll/{key}/{verb:next|send}", self._poll)
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._requests.spend(request.remote):
            raise web.HTTPTooManyRequests(text="Too many requests. Wait a moment.")
        host = _HOST.fullmatch(request.headers.get("Host", "").lower())
        if not host or host[1] not in self._names:
            raise web.HTTPForbidden(text="Open the address that the host gave you.")
        origin = request.headers.get("Origin")
        if (origin or request.path.startswith(("/socket", "/poll"))) and origin != f"http://{host[0]}":
            raise web.HTTPForbidden(text="Only the game's own pages may connect.")
        return await handler(request)

    async def _front_page(self, request: web.Request) -> web.Response:
        """The shortest address shows each device the page it most likely wants."""
        joining = self._room.phones and not _from_own_machine(request)
        return self._file(request, "join.html" if joining else "table.html")

    async def _page(self, request: web.Request) -> web.Response:
        return self._file(request, f"{request.match_info['page']}.html")

    async def _asset(self, request: web.Request) -> web.Response:
        return self._file(request, request.match_info["name"])

    def _file(self, request: web.Request, name: str) -> web.Response:
        if name not in self._files:
            raise web.HTTPNotFound
        headers = {**_HEADERS, "Content-Security-Policy": _POLICY.format(host=request.host)}
        kind = _TYPES[name.split(".")[-1]]
        return web.Response(body=self._files[name], content_type=kind, charset="utf-8", headers=headers)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        line = SocketLine()
        visitor = self._new_visitor(request, line)
        await self._attend(line, visitor, line.socket.prepare(request))
        return line.socket

    async def _start_polling(self, request: web.Request) -> web.Response:
        line, key = PolledLine(), secrets.token_urlsafe(24)
        task = asyncio.create_task(self._attend(line, self._new_visitor(request, line)))
        self._polled[key] = line, task
        task.add_done_callback(lambda _: self._polled.pop(key))
        return web.Response(text=key, headers=_HEADERS)

    async def _poll(self, request: web.Request) -> web.Response:
        """`next` waits for the server's next message, and `send` carries one of the page's."""
        if request.match_info["key"] not in self._polled:
            raise web.HTTPGone
        line, _ = self._polled[request.match_info["key"]]
        if request.match_info["verb"] == "next":
            return web.json_response(await line.collect(), headers=_HEADERS)
        try:
            line.deliver(await request.read())
        except web.HTTPRequestEntityTooLarge:
            line.deliver(None)
            raise
        return web.Response(headers=_HEADERS)

    def _new_visitor(self, request: web.Request, line: Line) -> Visitor:
        visitor = Visitor(request.remote or "", _from_own_machine(request))
        addresses = list(self._open.values())
        if len(addresses) >= MOST_PAGES or addresses.count(visitor.address) >= MOST_PAGES_PER_ADDRESS:
            raise web.HTTPTooManyRequests(text="Too many pages are open.")
        self._open[line] = visitor.address
        return visitor

    async def _attend(self, line: Line, visitor: Visitor, opening: Awaitable[object] | None = None) -> None:
        try:
            if opening:
                await opening
            with contextlib.suppress(ConnectionError, TimeoutError):
                if await self._greet(line, visitor):
                    await self._converse(line, visitor)
            await line.close(WSCloseCode.POLICY_VIOLATION)
        finally:
            del self._open[line]

    async def _greet(self, line: Line, visitor: Visitor) -> bool:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = await _receive(line)
        if not isinstance(hello, Hello):
            return False
        if refusal := self._room.admit(visitor, hello):
            await line.send({"type": "refused", "why": refusal})
        return refusal is None

    async def _converse(self, line: Line, visitor: Visitor) -> None:
        sender = asyncio.create_task(self._keep_up_to_date(line, visitor))
        try:
            # Counted by token, so that neither a second tab nor reconnecting buys a seat more goes.
            while (message := await _receive(line)) and self._messages.spend(visitor.token or visitor):
                if reply := self._room.handle(visitor, message):
                    await line.send(reply)
        finally:
            sender.cancel()
            self._room.depart(visitor)

    async def _keep_up_to_date(self, line: Line, visitor: Visitor) -> None:
        """A slow page skips to the latest view, so nothing queues up for it."""
        with contextlib.suppress(ConnectionError):
            while await visitor.stale.wait():
                visitor.stale.clear()
                if news := self._room.news_for(visitor):
                    await line.send({"type": "view", "parts": news})

    async def say_goodbye(self) -> None:
        async def part_with(line: Line) -> None:
            async with asyncio.timeout(1):
                await line.send({"type": "goodbye"})
                await line.close(WSCloseCode.GOING_AWAY)

        await asyncio.gather(*map(part_with, self._open), return_exceptions=True)


async def _receive(line: Line) -> Message | None:
    text = await line.receive()
    try:
        return MESSAGES.validate_json(text) if text else None
    except ValidationError:
        return None


def _from_own_machine(request: web.Request) -> bool:
    """Only this machine can open a connection from the very address that it connects to."""
    local = request.get_extra_info("sockname")
    return bool(local) and request.remote == local[0]
