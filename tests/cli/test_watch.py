import shutil
import subprocess
import sys
import threading
from contextlib import closing

import pypdfium2

import kitpress


def test_each_save_builds_again_and_a_mistake_keeps_the_earlier_files(card_kit):
    kit = card_kit("<text>One</text>")
    command = [sys.executable, "-m", "kitpress", "build", "--watch"]
    with subprocess.Popen(command, cwd=kit, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as watcher:
        (timeout := threading.Timer(120, watcher.kill)).start()

        def printed_after(words):
            assert any(words in line for line in watcher.stdout)
            (file,) = kit.glob("output/*/2-*.pdf")
            return pypdfium2.PdfDocument(file.read_bytes())[0].get_textpage().get_text_range()

        try:
            assert "One" in printed_after("Watching")
            (kit / "card.xml").write_text("<txt/>")
            assert "One" in printed_after("earlier files are kept")
            (kit / "card.xml").write_text("<text>Two</text>")
            assert "Two" in printed_after("Start with")
        finally:
            timeout.cancel()
            watcher.kill()


def test_a_folder_that_is_replaced_is_still_watched(card_kit, tmp_path):
    kit, stop = card_kit("<text>One</text>"), threading.Event()
    (timeout := threading.Timer(60, stop.set)).start()
    with closing(kitpress.watch([kit], stop=stop)) as saves:
        try:
            next(saves)
            shutil.copytree(kit.rename(tmp_path / "old"), kit)
            next(saves)  # the old folder is gone
            next(saves)  # the watch of the new folder has started
            (kit / "card.xml").write_text("<text>Two</text>")
            assert next(saves, "timed out") is None
        finally:
            timeout.cancel()
