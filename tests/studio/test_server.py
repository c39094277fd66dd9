import asyncio
import base64
import http.client
import io
import json
import mimetypes
import multiprocessing
import re
import signal
import subprocess
import sys
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from kitpress import UsageError
from kitpress.games.rheber.packs.yaml_editing import edited_pack, without_manifesto
from kitpress.studio import routes
from kitpress.studio.jobs import JobCancelled, Jobs
from kitpress.studio.workspace import Workspace


@pytest.fixture
def send(studio):
    return sender(studio)


def sender(studio):
    def send(path, body=None, **headers):
        connection = http.client.HTTPConnection(studio.origin.removeprefix("http://"))
        own = {"Cookie": cookie, **({"Origin": studio.origin} if body is not None else {})}
        headers = own | {name.replace("_", "-"): value for name, value in headers.items()}
        body = None if body is None else json.dumps(body)
        connection.request("POST" if body else "GET", path, body, {k: v for k, v in headers.items() if v})
        return connection.getresponse()

    cookie = ""
    cookie = send(studio.address.removeprefix(studio.origin)).headers["set-cookie"].split(";")[0]
    return send


def test_only_the_studio_s_own_page_is_answered(send, studio):
    start = "/do/starting/create_kit", {"name": "mine"}
    for headers in (
        {"Host": "games.example"},
        {"Origin": "http://games.example"},
        {"Origin": "null"},
        {"Origin": ""},
        {"Cookie": ""},
        {"Sec_Fetch_Site": "same-site"},
    ):
        assert send(*start, **headers).status == 403
    assert send("/?key=wrong", Cookie="").status == 403
    assert [*studio.folder.iterdir()] == []
    assert send(*start).status == 200
    assert "default-src 'self'" in send("/").headers["content-security-policy"]


def test_nothing_outside_the_folder_is_read_or_written(send, studio, card_kit, symlink):
    outside = card_kit("<text>Secret</text>")
    symlink(studio.folder / "link", outside)
    symlink(studio.folder / "link.yaml", outside / "kit.yaml")
    before = sorted(studio.folder.parent.rglob("*"))
    for action, body in (
        ("designing/show", {"kit": str(outside)}),
        ("designing/show", {"kit": "own:link"}),
        ("starting/create_kit", {"name": "../away"}),
        ("starting/create_kit", {"name": "a", "copy_of": str(outside)}),
        ("starting/upload", {"upload": "a", "files": [["../cards.csv", "YQ=="]]}),
        ("packs/open_manifesto", {"pack": "link.yaml"}),
        ("packs/print_pack", {"pack": str(outside / "kit.yaml")}),
        ("translating/read_catalog", {"kit": "storyboard", "lang": "../../de"}),
    ):
        assert send(f"/do/{action}", body).status == 422, action
    assert send("/../server.py").status == send("/%2e%2e/server.py").status == 404
    assert send("/do/printing/prepare_kit", {"kit": 3}).status == 400
    assert sorted(studio.folder.parent.rglob("*")) == before


@pytest.mark.skipif(sys.platform == "win32", reason="There Ctrl+C would reach the tests too.")
def test_ctrl_c_ends_the_studio_quietly_during_a_build(own_studio):
    studio, send = own_studio, sender(own_studio)
    (kit := studio.folder / "large").mkdir()
    (kit / "card.xml").write_text("<text>{{ item }}</text>")
    parts = "{cards: {size: poker, each: 'range(9000)', front: card.xml}}"
    (kit / "kit.yaml").write_text(f"format: 1\ntitle: Large\nparts: {parts}\n")
    with ThreadPoolExecutor() as pool:
        build = pool.submit(send, "/do/printing/prepare_kit?channel=view", {"kit": "own:large"})
        while not (json.load(send("/progress?channel=view")) or [""])[0]:
            assert not build.done()
        studio.server.send_signal(signal.SIGINT)
        assert studio.server.wait() == 0
    assert build.exception() or build.result().status == 204
    assert studio.errors.read_text() == ""


def test_the_page_has_its_media_types_whatever_the_system_says(tmp_path, monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css", ".html", ".svg"):
        monkeypatch.setitem(mimetypes._db.types_map[True], suffix, "text/plain")
    assert mimetypes.guess_type("studio.js")[0] == "text/plain"
    app = routes.application(Workspace(tmp_path, None), 80, "key")

    def media_type(path):
        headers, messages = [(b"host", b"localhost:80"), (b"cookie", b"kitpress-80=key")], asyncio.Queue()
        scope = {"type": "http", "method": "GET", "path": path, "query_string": b"", "headers": headers}
        asyncio.run(app(scope, asyncio.Event().wait, messages.put))
        return dict(messages.get_nowait()["headers"])[b"content-type"].decode().split(";")[0]

    expected = {
        "/": "text/html",
        "/studio.js": "text/javascript",
        "/views.css": "text/css",
        "/mark.svg": "image/svg+xml",
    }
    assert {path: media_type(path) for path in expected} == expected


def test_the_page_declares_the_types_of_exactly_the_server_s_actions():
    types = "".join(each.read_text("utf-8") for each in Path(routes.__file__).with_name("page").glob("*.d.ts"))
    assert set(re.findall(r'"(\w+/\w+)": Action<', types)) == set(routes.ACTIONS)


def test_a_name_that_windows_cannot_store_is_refused_everywhere(tmp_path):
    workspace = Workspace(tmp_path, None)
    for name in ("con", "NUL.yaml", "com1.old.yaml", "aux .yaml", "mine.", "mine.v2 ", "a:b"):
        with pytest.raises(UsageError, match="cannot be used as a name"):
            workspace.file(name)
    assert [workspace.file(name).name for name in ("conquest", "com10.yaml")] == ["conquest", "com10.yaml"]


def test_an_export_takes_its_format_s_options_and_no_others(send, studio):
    (kit := studio.folder / "zoo").mkdir()
    (kit / "card.xml").write_text("<text>Ant</text>")
    (kit / "kit.yaml").write_text("format: 1\ntitle: Zoo\nparts: {cards: {size: 50.8 x 76.2, front: card.xml}}\n")

    def export(**options):
        return send("/do/exporting/export_kit", {"kit": "own:zoo", "to": "png", "format_options": options})

    made = json.load(export(dpi="20", catalog="none.po"))
    with zipfile.ZipFile(io.BytesIO(send(f"/downloads/{made['download']}/all.zip").read())) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith(".png"))
        assert Image.open(archive.open(name)).size == (40, 60)
    assert export(dpi="many").status == 422


def test_an_export_reads_no_file_that_the_page_names(send, zoo):
    body = {"kit": "own:zoo", "to": "press", "format_options": {"profile": str(zoo / "cards.csv")}}
    assert send("/do/exporting/export_kit", body).status == 200
    body["format_files"] = {"profile": {"file": "shop.icc", "content": "YQ=="}}
    assert [each["code"] for each in json.load(send("/do/exporting/export_kit", body))["problems"]] == [
        "invalid-profile"
    ]


def test_the_studio_gives_no_advice_about_commands(send, studio, zoo):
    (zoo / "card.xml").write_text('<icon name="gobblin"/>')
    (problem,) = json.load(send("/do/printing/prepare_kit", {"kit": "own:zoo"}))["problems"]
    assert problem["remedy"] == "draft" and "icons/gobblin.svg" in problem["hint"] and "--" not in problem["hint"]

    sheet = base64.b64encode(b"Name,Name (de),To do --soon\nAnt,Ameise,\nBee,Biene,x\n").decode()
    send("/do/starting/upload", {"upload": "a", "files": [["ants.csv", sheet]]}).read()
    made = json.load(send("/do/starting/create_kit", {"name": "ants", "upload": "a", "file": "ants.csv"}))
    assert "the German translation\n" in made["guesses"] and re.findall(r"--\w+", made["guesses"]) == ["--soon"]


def endless(begun, progress):
    begun.set()
    while True:
        progress("cards", 1, 2)


def test_a_job_that_is_no_longer_awaited_lets_the_next_begin():
    jobs, begun = Jobs(), threading.Event()

    async def both():
        first = asyncio.create_task(jobs.run("export", partial(endless, begun)))
        await asyncio.to_thread(begun.wait)
        first.cancel()
        assert await jobs.run("view", lambda _: "second") == "second"

    asyncio.run(both())


def test_a_newer_job_stops_the_one_before():
    jobs, begun = Jobs(), threading.Event()

    async def both():
        first = asyncio.create_task(jobs.run("view", partial(endless, begun)))
        await asyncio.to_thread(begun.wait)
        assert await jobs.run("view", lambda _: "second") == "second"
        with pytest.raises(JobCancelled):
            await first

    asyncio.run(both())


def test_closing_waits_for_a_save_and_starts_no_other():
    jobs, begun, finished = Jobs(), threading.Event(), []

    def save(progress):
        begun.set()
        while not jobs._is_closed:
            progress("file", 0, 1)
        time.sleep(1.3)  # longer than closing waits for other jobs
        progress("file", 1, 1)
        finished.append("first")

    async def close_during_the_save():
        saves = [asyncio.create_task(jobs.run("", work)) for work in (save, lambda _: finished.append("second"))]
        await asyncio.to_thread(begun.wait)
        jobs.close()
        assert finished == ["first"]
        await asyncio.gather(*saves, return_exceptions=True)

    asyncio.run(close_during_the_save())


def test_a_job_that_cannot_be_cancelled_does_not_keep_the_process_alive():
    script = """if True:
        import asyncio, threading
        from kitpress.studio.jobs import Jobs

        async def main():
            jobs, begun = Jobs(), threading.Event()
            search = asyncio.create_task(jobs.run("view", lambda _: (begun.set(), threading.Event().wait()), True))
            await asyncio.to_thread(begun.wait)
            jobs.close()

        asyncio.run(main())
    """
    assert subprocess.run([sys.executable, "-c", script], timeout=120).returncode == 0


def test_closing_ends_the_worker_processes_of_a_job():
    jobs, begun = Jobs(), threading.Event()
    worker = multiprocessing.get_context("spawn").Process(target=time.sleep, args=[60])

    def wait_for_worker(_):
        worker.start()
        begun.set()
        worker.join()

    async def close_during_the_job():
        job = asyncio.create_task(jobs.run("export", wait_for_worker))
        await asyncio.to_thread(begun.wait)
        jobs.close()
        await job

    asyncio.run(close_during_the_job())
    assert worker.exitcode not in (None, 0)


PACKS = [
    "# top\nformat: 1\nmanifestos:\n  - name: A  # one\n    rule: x\n    spoken:\n    - a\n"
    "    hint: |\n      b\n\n  # two\n  - name: B\n    tip:\n    rule: y\n# end\n",
    "manifestos: [{name: A, rule: x}, {name: B, rule: y}]  # end\nformat: 1",
    "manifestos:\n- {name: A, rule: x}  # one\n- name: B\n  rule: y",
]


@given(
    st.sampled_from(PACKS),
    st.sampled_from([None, 0, 1]),
    st.dictionaries(
        st.sampled_from(["name", "rule", "hint", "tip", "spoken"]), st.text("a:#\"'\n é{-") | st.just(["x"]), min_size=1
    ),
)
def test_saving_a_manifesto_changes_nothing_else_in_its_pack(tmp_path_factory, text, index, changes):
    (pack := tmp_path_factory.mktemp("pack") / "pack.yaml").write_text(text, "utf-8")
    expected, written = yaml.safe_load(text), edited_pack(pack, index, changes)
    if index is None:
        expected["manifestos"].append(changes)
    else:
        expected["manifestos"][index] |= changes
    assert yaml.safe_load(written) == expected
    assert all(comment in written for comment in ("# top", "# one", "# two", "# end") if comment in text)


@pytest.mark.parametrize("text", PACKS)
@pytest.mark.parametrize("index", [0, 1])
def test_removing_a_manifesto_changes_nothing_else_in_its_pack(tmp_path, text, index):
    (pack := tmp_path / "pack.yaml").write_text(text, "utf-8")
    expected, written = yaml.safe_load(text), without_manifesto(pack, index)
    del expected["manifestos"][index]
    assert yaml.safe_load(written) == expected
    assert all(comment in written for comment in ("# top", "# two", "# end") if comment in text)
