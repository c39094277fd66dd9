"""Starts and stops the studio's server, which listens on this computer only."""

import logging
import secrets
import socket
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

import uvicorn

from .. import UsageError
from .routes import application
from .workspace import Workspace

_DEFAULT_PORT = 8737  # a browser keeps drafts by port, so the same one is tried first


class _Server(uvicorn.Server):
    def __init__(self, workspace: Workspace, port: int, key: str) -> None:
        app = application(workspace, port, key)
        super().__init__(uvicorn.Config(app, log_level="warning", lifespan="off", ws="none"))
        self._workspace = workspace

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Returns without waiting for open requests, because one may be for a long build."""
        logging.getLogger("uvicorn.error").disabled = True  # it would log each dropped request as an error
        for server in self.servers:
            server.close()
        self._workspace.jobs.close()


def _listen(port: int | None) -> socket.socket:
    for choice in (_DEFAULT_PORT, 0) if port is None else (port,):
        with suppress(OSError, OverflowError):
            return socket.create_server(("127.0.0.1", choice))
    raise UsageError(f"Port {port} cannot be used. Leave out --port, and kitpress chooses a free one.")


def serve(kit: Path | None, port: int | None, open_browser: bool, announce: Callable[[str], object]) -> None:
    """Serves the studio until Ctrl+C is pressed. `announce` is called with the page's address."""
    with _listen(port) as listener, suppress(KeyboardInterrupt):
        port, key = listener.getsockname()[1], secrets.token_urlsafe(16)
        server = _Server(Workspace(Path.cwd(), kit), port, key)
        address = f"http://127.0.0.1:{port}/?key={key}"
        announce(address)
        if open_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run([listener])
