"""Keeps other web sites away from the local server, which has no password."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from companion.launch.client import CONTENT_POLICY

HEADERS = {
    "Content-Security-Policy": f"{CONTENT_POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Another version may be served on the same port tomorrow.
    "Cache-Control": "no-cache",
}


class LoopbackOnly:
    """Refuses a foreign Host (a name pointed at 127.0.0.1) or Origin (another site's script)."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        names = ("127.0.0.1", "localhost")
        self.hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())
        self.origins = {f"http://{host}" for host in self.hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        if scope["type"] == "lifespan" or self._allows(Headers(scope=scope)):
            await self.app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            refusal = "Companion only answers its own page on 127.0.0.1 or localhost.\n"
            await PlainTextResponse(refusal, status_code=403)(scope, receive, send)

    def _allows(self, headers: Headers) -> bool:
        return headers.get("host", "").lower() in self.hosts and all(
            origin.lower() in self.origins for origin in headers.getlist("origin")
        )
