import os

import pytest
from PIL import Image

import kitpress
from kitpress.graphics import photos, picture_cache
from reading import Built

CARD = '<image left="5" top="5" width="40" height="20" src="a.bmp" fit="fill"/>'


@pytest.fixture
def kit(card_kit):
    folder = card_kit(CARD)
    Image.new("RGB", (400, 400), "red").save(folder / "a.bmp")
    return folder


@pytest.fixture
def decodings(monkeypatch):
    calls, decode = [], photos._upright_in_srgb
    monkeypatch.setattr(photos, "_upright_in_srgb", lambda *arguments: calls.append(1) or decode(*arguments))
    return calls


def printed(kit, ink="colour"):
    return Built(kitpress.prepare(kit, ink=ink)).first.content


def test_a_rebuild_decodes_nothing_and_gives_the_same_bytes(kit, decodings):
    first = printed(kit)
    assert len(decodings) == 1
    assert printed(kit) == first
    assert len(decodings) == 1


@pytest.mark.parametrize("change", ["pixels", "window", "size", "ink"])
def test_a_change_prints_as_it_would_without_the_cache(kit, tmp_path, monkeypatch, change):
    Image.linear_gradient("L").resize((1000, 1000)).convert("RGB").save(kit / "a.bmp")
    before, stamp = printed(kit), (kit / "a.bmp").stat()
    if change == "pixels":  # with the same size and time
        Image.new("RGB", (1000, 1000), "blue").save(kit / "a.bmp")
        os.utime(kit / "a.bmp", ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    edits = {"window": ("fit=", 'valign="top" fit='), "size": ('"40" height="20"', '"20" height="10"')}
    (kit / "card.xml").write_text(CARD.replace(*edits.get(change, ("", ""))))
    after = printed(kit, "low" if change == "ink" else "colour")
    monkeypatch.setattr(picture_cache, "folder", lambda: tmp_path / "empty")
    assert before != after == printed(kit, "low" if change == "ink" else "colour")


@pytest.mark.parametrize("kept", [0, 4, 50])
def test_a_damaged_entry_is_made_again(kit, kept):
    first = printed(kit)
    (entry,) = picture_cache.folder().iterdir()
    entry.write_bytes(entry.read_bytes()[:kept])
    assert printed(kit) == first


def test_a_cache_that_cannot_be_written_stops_nothing(kit, monkeypatch):
    first = printed(kit)
    monkeypatch.setattr(picture_cache, "folder", lambda: kit / "a.bmp" / "pictures")
    assert printed(kit) == first


def test_the_cache_keeps_within_its_limit(kit, monkeypatch):
    monkeypatch.setattr(picture_cache, "MOST_BYTES", 10_000)
    monkeypatch.setattr(picture_cache, "_space", picture_cache._Space())
    photo = photos.open_photo(kit / "a.bmp")
    for number in range(100):
        picture_cache.cached(lambda *_: (bytes(300),), photo, number)
    assert 8000 < sum(entry.stat().st_size for entry in picture_cache.folder().iterdir()) <= 10_000
