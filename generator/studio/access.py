"""Lets only the studio's own page use the server.

Any web site that the user visits, and any other account on the computer, can reach the server's port.
"""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LARGEST_REQUEST = 40_000_000  # bytes
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class AccessControl:
    def __init__(self, app: ASGIApp, port: int, key: str) -> None:
        self._app, self._key, self._cookie = app, key, f"kitpress-{port}"
        self._hosts = (f"127.0.0.1:{port}", f"localhost:{port}")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        response = self._intercept(Request(scope)) if scope["type"] == "http" else None
        await (response or self._app)(scope, receive, send_with_headers)

    def _is_key(self, text: str) -> bool:
        return secrets.compare_digest(text.encode(), self._key.encode())

    def _intercept(self, request: Request) -> Response | None:
        """Returns a refusal, or the redirect that sets the key as a cookie. Returns None for an allowed request."""
        headers, host = request.headers, request.headers.get("host")
        origin = headers.get("origin", f"http://{host}" if request.method in ("GET", "HEAD") else "")
        if host not in self._hosts or origin != f"http://{host}":
            return PlainTextResponse("Only the studio's own page may use this address.", 403)
        if self._is_key(request.query_params.get("key", "")):
            redirect = RedirectResponse("/", 303)
            redirect.set_cookie(self._cookie, self._key, httponly=True, samesite="strict")
            return redirect
        # Browsers also send the cookie with requests from a page on another port of this computer.
        is_foreign = headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        if is_foreign or not self._is_key(request.cookies.get(self._cookie, "")):
            return PlainTextResponse("Open the whole address that kitpress studio printed when it started.", 403)
        length = headers.get("content-length", "")
        if request.method == "POST" and not (length.isdecimal() and int(length[:12]) <= _LARGEST_REQUEST):
            return PlainTextResponse(f"A request may be at most {_LARGEST_REQUEST // 10**6} MB.", 413)
        return None
