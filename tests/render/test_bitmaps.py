import threading

import numpy as np

from kitpress.render.bitmaps import encoded


def test_a_bitmap_is_encoded_while_the_next_is_made_and_the_order_is_kept():
    second_is_encoded = threading.Event()

    def encode(picture):
        if picture.item():
            second_is_encoded.set()
        assert second_is_encoded.wait(20)
        return picture.tobytes()

    assert [*encoded((np.full((1, 1, 1), level, np.uint8) for level in (0, 1)), encode)] == [b"\0", b"\1"]


def test_a_very_large_bitmap_is_finished_before_the_next_is_made():
    pictures = iter([np.broadcast_to(np.uint8(0), (8000, 8000, 3))] * 2)
    files = encoded(pictures, lambda _: b"file")
    assert next(files) == b"file"
    assert len([*pictures]) == 1
    files.close()
