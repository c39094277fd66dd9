"""Only the user's own page may drive the server. Any site that they visit, and any account here, can reach its port."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_REQUEST = 40_000_000  # bytes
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
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        answer = self._answer(Request(scope)) if scope["type"] == "http" else None
        await (answer or self._app)(scope, receive, guarded)

    def _is_key(self, text: str) -> bool:
        return secrets.compare_digest(text.encode(), self._key.encode())

    def _answer(self, request: Request) -> Response | None:
        """Nothing, if the request may go on."""
        headers, host = request.headers, request.headers.get("host")
        origin = headers.get("origin", f"http://{host}" if request.method in ("GET", "HEAD") else "")
        if host not in self._hosts or origin != f"http://{host}":
            return PlainTextResponse("Only the studio's own page may use this address.", 403)
        if self._is_key(request.query_params.get("key", "")):
            welcome = RedirectResponse("/", 303)
            welcome.set_cookie(self._cookie, self._key, httponly=True, samesite="strict")
            return welcome
        # A page on another port of this computer is the same site, and so is sent the cookie.
        is_foreign = headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        if is_foreign or not self._is_key(request.cookies.get(self._cookie, "")):
            return PlainTextResponse("Open the whole address that kitpress studio printed when it started.", 403)
        length = headers.get("content-length", "")
        if request.method == "POST" and not (length.isdecimal() and int(length[:12]) <= LARGEST_REQUEST):
            return PlainTextResponse(f"The limit for what is sent is {LARGEST_REQUEST // 10**6} MB.", 413)
        return None
