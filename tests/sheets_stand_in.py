"""A local server that stands in for Google Sheets. While it runs, every HTTPS request of urllib goes to it instead."""

import http.client
import threading
import urllib.request
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FILE_HOST = "doc-0s-4c-sheets.googleusercontent.com"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(f"https://{self.headers['Host']}{self.path}")
        with suppress(OSError):  # The client hangs up when a limit is passed.
            self.server.answer(self)

    def reply(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            if value is not None:
                self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.requests, self.content = [], b""

    def answer(self, request):
        """Sends the client on to the host of the files, as the service does."""
        if request.headers["Host"] == FILE_HOST:
            request.reply(200, self.content, Content_Type="application/octet-stream")
        else:
            request.reply(307, Location=f"https://{FILE_HOST}/export/file")


@contextmanager
def standing_in(monkeypatch):
    server = StandIn()

    def connection(_host, timeout):
        return http.client.HTTPConnection(*server.server_address, timeout=timeout)

    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(
        urllib.request.HTTPSHandler, "https_open", lambda self, request: self.do_open(connection, request)
    )
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()
