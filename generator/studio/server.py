"""The server on this computer that the studio's page talks to."""

import os
import secrets
import socket
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

import uvicorn

from ..core.problems import UsageError
from .routes import application
from .workspace import Workspace

USUAL_PORT = 8737  # a browser keeps drafts by port, so the same one is tried first


def _listener(port: int | None) -> socket.socket:
    for choice in (USUAL_PORT, 0) if port is None else (port,):
        with suppress(OSError, OverflowError):
            return socket.create_server(("127.0.0.1", choice))
    raise UsageError(f"Port {port} cannot be used. Leave out --port to have a free one.")


def serve(kit: Path | None, port: int | None, browse: bool, say: Callable[[str], object]) -> None:
    """Runs until it is interrupted. `say` is given the page's address."""
    listener = _listener(port)
    workspace, port, key = Workspace(Path.cwd(), kit), listener.getsockname()[1], secrets.token_urlsafe(16)
    say(address := f"http://127.0.0.1:{port}/?key={key}")
    if browse:
        Thread(target=webbrowser.open, args=[address], daemon=True).start()

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            workspace.jobs.close()
            os._exit(0)  # an orderly exit would wait for every thread's work

    Server(uvicorn.Config(application(workspace, port, key), log_level="warning", lifespan="off", ws="none")).run(
        [listener]
    )
