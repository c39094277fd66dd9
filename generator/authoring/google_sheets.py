"""Downloads a shared or published spreadsheet from Google Sheets. No other module connects to another computer."""

import re
import ssl
import threading
import time
from concurrent.futures import Future
from http.client import HTTPException, HTTPResponse
from typing import NamedTuple
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPSHandler, OpenerDirector, ProxyHandler, Request

import truststore

from ..core.problems import InvalidValue, shortened

MOST_BYTES, MOST_SECONDS = 100_000_000, 90
_MOST_REDIRECTS = 5
_LINK = re.compile(
    r"(?:https?://)?docs\.google\.com(?:/a/[\w.-]+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<id>[\w-]{10,200})"
    r"(?P<rest>[/?#]\S*)?",
    re.ASCII | re.IGNORECASE,
)
# Google sends the file from a host such as doc-0s-4c-sheets. Other names in that domain belong to its customers.
_SERVICE = re.compile(r"https://(?:docs\.google\.com|doc-[a-z0-9-]+\.googleusercontent\.com)/[!-~]*")
_SIGN_IN = "https://accounts.google.com/"
_SHARE = 'In Google Sheets, choose Share and then "Anyone with the link", and let viewers download.'
_BY_HAND = "Or choose File > Download in Google Sheets, and use that file."


class SheetLink(NamedTuple):
    id: str
    is_published: bool
    tab: str = ""  # the gid of one worksheet, or empty for all
    resource_key: str = ""  # Older files need this besides their id.

    @property
    def _base(self) -> str:
        return f"https://docs.google.com/spreadsheets/d/{'e/' * self.is_published}{self.id}"

    def _query(self, **more: str) -> str:
        values = {**more, "gid": self.tab, "resourcekey": self.resource_key}
        return urlencode({key: value for key, value in values.items() if value})

    def __str__(self) -> str:
        return f"{self._base}/{'pubhtml' if self.is_published else 'edit'}?{self._query()}".rstrip("?")

    def address(self, ending: str) -> str:
        """Returns the address of the sheet as a file with this ending, such as xlsx."""
        if self.is_published:
            return f"{self._base}/pub?{self._query(output=ending, single='true' * bool(self.tab))}"
        return f"{self._base}/export?{self._query(format=ending)}"


def sheet_link(text: str) -> SheetLink:
    """Takes only the ids from a link, so that a kit cannot choose where a request goes."""
    if not (link := _LINK.fullmatch(text.strip())):
        hint = "Copy a link that starts with https://docs.google.com/spreadsheets/d/. Download any other file yourself."
        raise InvalidValue("invalid-link", f'"{shortened(text)}" is not a link to Google Sheets.', hint, text)
    found = dict(re.findall(r"[?&#](gid(?==\d)|resourcekey)=([\w-]{1,99})", link["rest"] or "", re.ASCII))
    return SheetLink(link["id"], bool(link["published"]), found.get("gid", ""), found.get("resourcekey", ""))


def download(link: SheetLink, ending: str) -> bytes:
    """Raises InvalidValue if the download fails, or passes the limit on its size or its time."""
    result: Future[bytes] = Future()

    def run() -> None:
        try:
            result.set_result(_fetch(link, ending, time.monotonic() + MOST_SECONDS))
        except Exception as error:  # It is raised again in the caller's thread.
            result.set_exception(error)

    # A socket's timeout covers neither the lookup of a name nor an answer that trickles in.
    threading.Thread(target=run, daemon=True).start()
    try:
        return result.result(MOST_SECONDS)
    except (OSError, HTTPException) as error:
        reason = getattr(error, "reason", error)
        if isinstance(reason, TimeoutError):
            raise _failed(f"The download passed the limit of {MOST_SECONDS:g} seconds.", "Try again.") from None
        if isinstance(reason, ssl.SSLCertVerificationError):
            raise _failed("The certificate of Google Sheets is not trusted.", "Check your clock and proxy.") from None
        raise _failed("The connection to Google Sheets failed.", "Check your connection, and try again.") from None


def _fetch(link: SheetLink, ending: str, deadline: float) -> bytes:
    # With only these handlers, urllib follows no redirect by itself and knows no other scheme.
    opener, address = OpenerDirector(), link.address(ending)
    opener.add_handler(ProxyHandler())
    opener.add_handler(HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)))
    for _ in range(_MOST_REDIRECTS + 1):
        with opener.open(Request(address, headers={"User-Agent": "kitpress"}), timeout=MOST_SECONDS) as response:
            if response.status not in (301, 302, 303, 307, 308):
                _check_answer(response, link)
                return _body(response, deadline)
            target = response.headers.get("Location", "")
        address = urljoin(address, target) if re.match(r"/[^/]", target) else target
        if address.startswith(_SIGN_IN):
            raise _private(link)
        if not _SERVICE.fullmatch(address):
            raise _failed("The download was sent on to an address outside Google Sheets.", "Check your network.")
    raise _failed("The download was sent on too many times.", "Try again later.")


def _check_answer(response: HTTPResponse, link: SheetLink) -> None:
    # A page in place of a file asks the reader to sign in or to request access.
    if response.status in (401, 403) or (response.status == 200 and response.headers.get_content_type() == "text/html"):
        raise _private(link)
    if response.status in (400, 404, 410):
        subject = "sheet, or no such tab in it" if link.tab else "sheet"
        raise _failed(f"Google Sheets has no such {subject}.", "Open the sheet, and copy its link again.")
    if response.status != 200:
        raise _failed(f"Google Sheets answered with error {response.status}.", "Try again later.")


def _body(response: HTTPResponse, deadline: float) -> bytes:
    content = bytearray()
    while len(content) + (response.length or 0) <= MOST_BYTES:
        if time.monotonic() > deadline:
            raise TimeoutError
        if not (chunk := response.read1(1 << 20)):
            if response.length:
                raise _failed("The download broke off.", "Check your connection, and try again.")
            return bytes(content)
        content += chunk
    cause = f"The sheet is over the limit of {MOST_BYTES / 10**6:g} MB for a download."
    raise InvalidValue("over-limit", cause, f"Link to one tab, or keep the pictures as files. {_BY_HAND}")


def _private(link: SheetLink) -> InvalidValue:
    hint = "In Google Sheets, choose File > Share > Publish to web." if link.is_published else _SHARE
    return InvalidValue("private-sheet", "This sheet is private, and kitpress never signs in.", f"{hint} {_BY_HAND}")


def _failed(cause: str, hint: str) -> InvalidValue:
    return InvalidValue("download-failed", cause, f"{hint} {_BY_HAND}")
