"""Serves the app to a browser on this computer, and to nothing else."""

import asyncio
import errno
import os
import signal
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import uvicorn
from flet_web import get_package_web_dir
from flet_web.fastapi import FletApp, app_manager
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from companion.launch import LaunchError, client
from companion.launch.assets import assets_dir
from companion.launch.guard import LoopbackOnly
from companion.launch.wiring import PageMain

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8550


def serve(
    main: PageMain,
    *,
    port: int | None = None,
    open_browser: bool = True,
    on_answer: Callable[[bytes], bool] = lambda _text: False,
) -> None:
    """Run until interrupted. With no `port`, take the usual one or else any that is free."""
    with _listen(port) as listener:
        port = listener.getsockname()[1]
        address = f"http://{LOOPBACK}:{port}/"
        config = uvicorn.Config(
            LoopbackOnly(_application(main, on_answer), port),
            log_level="warning",
            ws_per_message_deflate=False,
            ws_max_size=256 * 1024 * 1024,  # An imported file arrives as one message.
            timeout_graceful_shutdown=2,
        )
        # Uvicorn raises the signal again once it has stopped. The caller still has to save.
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            print(f"Companion is at {address} (Ctrl+C stops it)", flush=True)
            if open_browser:
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            uvicorn.Server(config).run(sockets=[listener])


def _listen(port: int | None) -> socket.socket:
    # Naming the protocol makes asyncio turn off Nagle's algorithm, which delays each tap's answer.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name == "posix":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((LOOPBACK, USUAL_PORT if port is None else port))
        listener.listen()
    except OSError as error:
        listener.close()
        if port is None:
            return _listen(0)
        cause = "it is already in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise LaunchError(
            f"cannot listen on port {port}: {cause}. Choose another with --port."
        ) from error
    return listener


def _application(main: PageMain, on_answer: Callable[[bytes], bool]) -> Starlette:
    async def connect(websocket: WebSocket) -> None:
        loop = asyncio.get_running_loop()
        await FletApp(loop, app_manager.executor, main, None).handle(websocket)

    async def answer(request: Request) -> Response:
        """From page/channel.js."""
        return Response(status_code=204 if on_answer(await request.body()) else 400)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await app_manager.start()  # type: ignore[no-untyped-call]
        yield
        await app_manager.shutdown()  # type: ignore[no-untyped-call]

    client.register_types()
    files = StaticFiles()
    files.all_directories = [assets_dir(), get_package_web_dir()]  # type: ignore[no-untyped-call]
    routes = [
        Route("/", HTMLResponse(client.index_html())),
        Route("/assets/FontManifest.json", JSONResponse(client.font_manifest())),
        Route("/answer", answer, methods=["POST"]),
        WebSocketRoute("/ws", connect),
        Mount("/", files),
    ]
    return Starlette(routes=routes, lifespan=lifespan)
