import io

import numpy as np
import pytest
from PIL import Image

from kitpress.render.png_file import png_file


@pytest.mark.parametrize("shape", [(1, 1, 3), (64, 5, 4), (129, 7, 3)])
def test_another_reader_finds_the_same_pixels_and_resolution(shape):
    picture = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    content = png_file(picture, 254)
    Image.open(io.BytesIO(content)).verify()
    image = Image.open(io.BytesIO(content))
    assert np.array_equal(image, picture)
    assert image.info["dpi"] == pytest.approx((254, 254))
