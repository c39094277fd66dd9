"""new --from a link, and pull. Every request goes to a local stand-in."""

import io
import threading
from pathlib import Path

import pytest
from click.testing import CliRunner
from openpyxl import Workbook
from sheets_stand_in import FILE_HOST, standing_in

import kitpress
from kitpress.authoring import google_sheets
from kitpress.cli.main import app
from reading import Built

SHEETS = "https://docs.google.com/spreadsheets"
ID = "1AbC-dEf_0123456789"
LINK = f"{SHEETS}/d/{ID}/edit"
OLD = b"Name\nOld\n"


@pytest.fixture(autouse=True)
def service(monkeypatch):
    with standing_in(monkeypatch) as server:
        server.content = b"Name\nNew\n"
        yield server


@pytest.fixture
def linked(make_kit, service):
    """Makes a kit, and pulls OLD into it."""

    def make(link=LINK, file="cards.csv", pulls=True):
        spec = f"data: {{cards: cards.csv}}\nlinks: {{'{file}': '{link}'}}\n"
        kit = make_kit(spec + "parts: {cards: {each: cards, size: poker, front: card.xml}}", card_xml="<text>A</text>")
        if pulls:
            service.content, content = OLD, service.content
            kitpress.pull(kit)
            service.content = content
        return kit

    return make


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def problem_of(kit, **keywords):
    with pytest.raises(kitpress.KitError) as error:
        kitpress.pull(kit, **keywords)
    (problem,) = error.value.problems
    return problem


def test_a_kit_is_made_from_a_link_and_follows_the_sheet_only_when_it_is_pulled(service, tmp_path):
    service.content = workbook(Cards=[("Name", "Text"), ("Well", "Draw a card.")])
    done = CliRunner().invoke(app, ["new", str(kit := tmp_path / "game"), "--from", f"{LINK}?gid=7#gid=7"])
    assert done.exit_code == 0 and "one tab" in done.stdout
    service.content = workbook(Cards=[("Name", "Text"), ("Mill", "Gain a coin.")])
    assert "well" in Built(kitpress.prepare(kit)).first.text().lower()
    kitpress.stats(kit)
    assert service.requests == [f"{SHEETS}/d/{ID}/export?format=xlsx&gid=7", f"https://{FILE_HOST}/export/file"]
    assert CliRunner().invoke(app, ["pull", str(kit)]).stdout == "Downloaded cards.xlsx.\n"
    assert service.requests[2:] == service.requests[:2]
    assert "mill" in Built(kitpress.prepare(kit)).first.text().lower()


def test_a_worksheet_s_name_takes_precedence_over_the_link_s_tab(service, tmp_path):
    service.content = workbook(Notes=[("Hello",)], Spells=[("Name", "Text"), ("Zap", "Deal 2.")])
    kitpress.new(tmp_path / "game", spreadsheet=f"{LINK}#gid=0", sheet="Spells")
    assert "gid" not in service.requests[0] + (tmp_path / "game" / "kit.yaml").read_text("utf-8")
    assert [row["Name"] for row in kitpress.open_kit(tmp_path / "game").data["cards"]] == ["Zap"]


def test_new_leaves_nothing_behind_if_it_fails(service, tmp_path):
    service.content = workbook(Cards=[("Name", "Text"), ("Well", "Draw.")])
    with pytest.raises(kitpress.UsageError, match="Spells"):
        kitpress.new(tmp_path / "game", spreadsheet=LINK, sheet="Spells")
    service.answer = lambda request: request.reply(401)
    with pytest.raises(kitpress.KitError, match="private"):
        kitpress.new(tmp_path / "game", spreadsheet=LINK)
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize(
    ("link", "address"),
    [
        (f"{LINK}?usp=sharing", f"d/{ID}/export?format=csv"),
        (f"docs.google.com/spreadsheets/d/{ID}", f"d/{ID}/export?format=csv"),
        (f"{SHEETS}/u/1/d/{ID}/edit?gid=5#gid=42&range=A1", f"d/{ID}/export?format=csv&gid=42"),
        (f"{LINK}?resourcekey=0-aB_c#gid=0", f"d/{ID}/export?format=csv&gid=0&resourcekey=0-aB_c"),
        (f"{SHEETS}/d/e/2PACX-{ID}/pubhtml", f"d/e/2PACX-{ID}/pub?output=csv"),
        (
            f"{SHEETS}/d/e/2PACX-{ID}/pub?gid=3&single=true&output=pdf",
            f"d/e/2PACX-{ID}/pub?output=csv&single=true&gid=3",
        ),
    ],
)
def test_each_form_of_link_gives_its_download_address(linked, service, link, address):
    assert (linked(link) / "cards.csv").read_bytes() == OLD
    assert service.requests[0] == f"{SHEETS}/{address}"


@pytest.mark.parametrize(
    ("link", "file", "code"),
    [
        (f"https://sheets.invalid/spreadsheets/d/{ID}", "cards.csv", "invalid-link"),
        (f"https://docs.google.com.invalid/spreadsheets/d/{ID}", "cards.csv", "invalid-link"),
        (f"https://docs.google.com/document/d/{ID}/edit", "cards.csv", "invalid-link"),
        (LINK, "../cards.csv", "outside-folder"),
        (LINK, "card.xml", "invalid-data-file"),
    ],
)
def test_a_wrong_link_or_file_makes_no_request(linked, service, link, file, code):
    problem = problem_of(linked(link, file, pulls=False))
    assert (problem.code, problem.line, service.requests) == (code, 4, [])


def never_ending(request):
    request.reply(200, Content_Length=None)
    while True:
        request.wfile.write(b"Name\n" * 1000)


ANSWERS = {
    "sign-in": (lambda r: r.reply(302, Location="https://accounts.google.com/ServiceLogin"), "private-sheet", "Share"),
    "refused": (lambda r: r.reply(401), "private-sheet", "Anyone with the link"),
    "page": (lambda r: r.reply(200, b"<html>", Content_Type="text/html; charset=utf-8"), "private-sheet", "private"),
    "gone": (lambda r: r.reply(404), "download-failed", "no such sheet"),
    "busy": (lambda r: r.reply(503), "download-failed", "error 503"),
    "elsewhere": (lambda r: r.reply(302, Location="https://sheets.invalid/file"), "download-failed", "outside"),
    "look-alike": (lambda r: r.reply(302, Location=f"https://{FILE_HOST}.invalid/"), "download-failed", "outside"),
    "not encrypted": (lambda r: r.reply(302, Location=f"http://{FILE_HOST}/file"), "download-failed", "outside"),
    "loop": (lambda r: r.reply(302, Location="/spreadsheets/again"), "download-failed", "too many times"),
    "cut off": (lambda r: r.reply(200, b"Name\nNe", Content_Length=50), "download-failed", "broke off"),
    "cut off in a chunk": (
        lambda r: r.reply(200, b"20\r\nName\nNe", Content_Length=None, Transfer_Encoding="chunked"),
        "download-failed",
        "connection",
    ),
    "hung up": (lambda r: None, "download-failed", "connection"),
    "declared too large": (lambda r: r.reply(200, Content_Length=50_001), "over-limit", "0.05 MB"),
    "never ending": (never_ending, "over-limit", "0.05 MB"),
    "empty": (lambda r: r.reply(200), "empty-data", "empty"),
    "not a table": (lambda r: r.reply(200, b'Name\n"Ne'), "download-failed", "cannot be used"),
}


@pytest.mark.parametrize("name", ANSWERS)
def test_a_failed_download_is_explained_and_leaves_the_old_file(linked, service, monkeypatch, name):
    kit = linked()
    service.answer, code, words = ANSWERS[name]
    service.requests.clear()
    monkeypatch.setattr(google_sheets, "MOST_BYTES", 50_000)
    problem = problem_of(kit)
    assert problem.code == code and words in str(problem)
    assert all(each.startswith(f"{SHEETS}/") for each in service.requests)
    assert (kit / "cards.csv").read_bytes() == OLD


def test_a_server_that_never_finishes_is_given_up(linked, service, monkeypatch):
    kit, done = linked(), threading.Event()

    def trickle(request):
        request.wfile.write(b"HTTP/1.0 200 OK\r\nSlow: ")
        while not done.wait(0.02):
            request.wfile.write(b".")

    service.answer = trickle
    monkeypatch.setattr(google_sheets, "MOST_SECONDS", 0.2)
    problem = problem_of(kit)
    done.set()
    assert "limit of 0.2 seconds" in problem.cause and (kit / "cards.csv").read_bytes() == OLD


def test_an_edited_file_is_replaced_only_on_request_and_then_kept(linked):
    kit = linked()
    for number in (1, 2):
        (kit / "cards.csv").write_bytes(edited := b"Name\nMine %d\n" % number)
        assert problem_of(kit).code == "file-exists"
        assert (kit / "cards.csv").read_bytes() == edited
        (pulled,) = kitpress.pull(kit, overwrite=True)
        assert (pulled.edited_copy.name, pulled.edited_copy.read_bytes()) == (f"cards-edited-{number}.csv", edited)
        assert pulled.file.read_bytes() == b"Name\nNew\n"
    assert kitpress.pull(kit)[0].edited_copy is None


def test_a_file_that_cannot_be_replaced_stays_whole_and_can_be_pulled_later(linked, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "Permission denied")

    kit = linked()
    names = sorted(kit.iterdir())
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", locked)
        assert problem_of(kit).code == "cannot-write"
    assert (sorted(kit.iterdir()), (kit / "cards.csv").read_bytes()) == (names, OLD)
    assert kitpress.pull(kit)[0].file.read_bytes() == b"Name\nNew\n"
