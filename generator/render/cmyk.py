"""Converts colours and photos to CMYK with a print shop's ICC profile, and declares a file to be PDF/X-4."""

import hashlib
import io
import math
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageCms

from ..core.problems import KitError, Place
from ..graphics.drawing import Gradient
from ..graphics.palette import luminance
from ..kit.files import shown
from ..text.shaping import Colour
from .colours import Colours, Stop, is_grey
from .numbers import number, numbers
from .reportlab_document import PdfDocument, compressed, text_string

LARGEST_PROFILE = 50_000_000  # bytes
_MOST_TINGE = 0.12  # the spread of red, green and blue up to which dark text counts as a grey
_PALEST_TINGED_TEXT = 0.18  # its luminance
_PALEST_SOLID = 0.035  # the luminance of #343434. A darker grey is solid black, whose edges no halftone blurs.
_GRADIENT_STEPS = 16  # A blend in CMYK takes another path than one in RGB, so gradients get more stops.
_SPACES = {"RGB": "an RGB", "GRAY": "a greyscale", "Lab": "a Lab"}
_HINT = "Ask the print shop for the ICC profile of its press and paper, such as PSO Coated v3 or GRACoL 2013."
_STANDARD = 'xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/" pdfxid:GTS_PDFXVersion="PDF/X-4"'


class _Profile(ImageCms.ImageCmsProfile):
    def tobytes(self) -> bytes:
        """Returns nothing. Pillow copies this into each converted image, which is slow, and fails for some profiles."""
        return b""


class CmykColours(Colours):
    """Greys use black ink alone. Dark grey text overprints, so it has no white edge if the plates are out of line."""

    after_text = "/Knockout gs "
    registration = "/Registration CS 1 SCN "

    def __init__(self, path: Path) -> None:
        """Raises KitError if the file is not the profile of a CMYK printer."""
        super().__init__()
        content = _read(path)
        try:
            profile = _Profile(io.BytesIO(content))
        except (OSError, ValueError):
            raise _invalid(path, "This file is not an ICC profile.") from None
        if int.from_bytes(content[:4]) > len(content):  # A profile starts with its size.
            raise _invalid(path, "This profile is incomplete.")
        if (space := profile.profile.xcolor_space.strip()) != "CMYK":
            raise _invalid(path, f"This is {_SPACES.get(space, 'another kind of')} profile, and a CMYK one is needed.")
        if profile.profile.device_class != "prtr":
            raise _invalid(path, "This CMYK profile does not describe a printer.")
        intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        try:
            # Without the cache of the last pixel, several threads may use the transform at once.
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"), profile, "RGB", "CMYK", intent, flags | ImageCms.Flags.NOCACHE
            )
        except ImageCms.PyCMSError:
            raise _invalid(path, "This profile is damaged, or has no table for converting to CMYK.") from None
        self.name = " ".join((profile.profile.profile_description or path.stem).split())
        self._stream, self._digest = compressed(content), hashlib.sha256(content).hexdigest()

    def __repr__(self) -> str:
        """Identifies the profile, for the cache of pictures."""
        return f"CmykColours({self._digest})"

    def image(self, image: Image.Image) -> Image.Image:
        """Returns an RGB picture in CMYK."""
        return self._transform.apply(image)

    def _inks(self, colour: Colour) -> tuple[float, ...]:
        pixel = Image.new("RGB", (1, 1), tuple(round(255 * level) for level in colour))
        return tuple(level / 255 for level in self.image(pixel).tobytes())

    def _fill(self, colour: Colour) -> str:
        if not is_grey(colour):
            return f"{numbers(self._inks(colour))} k "
        return f"0 0 0 {number(1 if luminance(colour) <= _PALEST_SOLID else 1 - colour[0])} k "

    def _text(self, colour: Colour) -> str:
        light = luminance(colour)
        if max(colour) - min(colour) <= _MOST_TINGE and light <= _PALEST_TINGED_TEXT:
            return "/Overprint gs " + self._fill((0, 0, 0) if light <= _PALEST_SOLID else (sum(colour) / 3,) * 3)
        return self.after_text + self._fill(colour)

    def resources(self) -> dict[str, list[str]]:
        all_inks = "<</FunctionType 2 /Domain [0 1] /N 1 /C0 [0 0 0 0] /C1 [1 1 1 1]>>"
        return {
            "ExtGState": ["/Overprint <</op true /OPM 1>>", "/Knockout <</op false>>"],
            "ColorSpace": [f"/Registration [/Separation /All /DeviceCMYK {all_inks}]"],
        }

    def _stops(self, gradient: Gradient) -> tuple[str, list[Stop]]:
        stops: list[Stop] = []
        for (start, first), (end, last) in pairwise(gradient.stops):
            count = math.ceil(_GRADIENT_STEPS * max(abs(a - b) for a, b in zip(first, last, strict=True))) or 1
            for share in (step / count for step in range(count + 1)):
                red, green, blue = (a + (b - a) * share for a, b in zip(first, last, strict=True))
                stops.append((round(start + (end - start) * share, 6), self._inks((red, green, blue))))
        return "/DeviceCMYK", stops

    def declare(self, document: PdfDocument) -> None:
        """Embeds the profile as the document's output intent."""
        name = text_string(self.name)
        document.add_to_catalog(
            "OutputIntents",
            f"[<</Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (Custom) /OutputCondition {name}"
            f" /Info {name} /DestOutputProfile {document.stream(self._stream, N='4')}>>]",
        )
        document.conform_to(_STANDARD, version=(1, 6))


def _read(path: Path) -> bytes:
    if not path.is_file():
        raise Place(shown(path)).error("missing-file", "There is no such profile.", "Check the path after --profile.")
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_PROFILE + 1)
    except OSError:
        hint = "Check that you may read it, and that no other program has it open."
        raise Place(shown(path)).error("cannot-read", "This profile cannot be read.", hint) from None
    if len(content) > LARGEST_PROFILE:
        raise _invalid(path, f"This file is over the limit of {LARGEST_PROFILE // 10**6} MB for a profile.")
    return content


def _invalid(path: Path, cause: str) -> KitError:
    return Place(shown(path)).error("invalid-profile", cause, _HINT, path.name)
