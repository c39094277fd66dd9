"""The studio's exports. The formats and their options come from the export registry."""

import re
from collections import ChainMap
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from .. import Progress, UsageError, export, export_formats
from .requests import ExportRequest
from .responses import attributes, problem_json
from .uploads import uploaded
from .workspace import Workspace

_NEXT_STEPS = "next-steps.txt"
_ADDRESS = re.compile(r"(https?|file)://", re.IGNORECASE)
_IMAGE_FOLDER = "url"  # the option that says where a virtual table loads its images from
_ORDER = "Upload the images to the maker."
# A format that is not listed here has only the notes of its export.
_STEPS_AFTER_NOTES = {
    "mpc": [_ORDER],
    "tgc": [_ORDER],
    "tts": [
        "Saved Objects is in Documents\\My Games\\Tabletop Simulator\\Saves on Windows, and in"
        " ~/Library/Tabletop Simulator/Saves on a Mac.",
        "In a game, choose Objects, and then Saved Objects.",
    ],
}


def formats_json() -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            **attributes(each, ("description", "uses_printing_options", "builds_editions")),
            "options": [
                attributes(option, ("name", "label", "help", "default", "suffixes")) for option in each.options
            ],
        }
        for name, each in export_formats().items()
    ]


def export_kit(workspace: Workspace, request: ExportRequest, progress: Progress) -> dict[str, Any]:
    """Makes an export for the page to download, with a file that lists the next steps."""
    if (export_format := export_formats().get(request.to)) is None:
        raise UsageError("There is no such format.")
    choices, folder = request.model_dump(exclude={"kit", "since", "format_options", "format_files"}), None
    with ExitStack() as files:
        # Only the format's own options are passed on, because `export` also takes paths.
        for option in export_format.options:
            text = request.format_options.get(option.name, "").strip()
            if option.suffixes:
                if upload := request.format_files.get(option.name):
                    choices[option.name] = files.enter_context(uploaded(upload))
            elif option.name == _IMAGE_FOLDER:
                choices[option.name], folder = _image_address(workspace, text)
            elif text:
                choices[option.name] = option.parse(text)
        result = export(workspace.kit(request.kit), progress=progress, **choices)
    steps = [*result.notes, *_STEPS_AFTER_NOTES.get(request.to, ())]
    if folder:
        replace(result, name=folder.name).save(folder.parent)
        steps.insert(len(result.notes), "The studio has put them there. Keep that folder where it is.")
    text = "".join(f"{number}. {step}\r\n" for number, step in enumerate(steps, 1))
    contents = ChainMap({_NEXT_STEPS: text.encode()} if steps else {}, result.contents)  # type: ignore[arg-type]
    return {
        "download": workspace.downloads.add_export(contents, result.kit),
        "name": result.name,
        "steps": steps,
        "warnings": [*map(problem_json, result.warnings)],
    }


def _image_address(workspace: Workspace, text: str) -> tuple[str, Path | None]:
    """Returns the address of the images' folder, and the folder itself if it is one that the studio may write."""
    text = text.strip('"')  # Windows adds these to a path that is copied
    if not text:
        raise UsageError("Name a folder for the images. The table loads them from there.")
    if _ADDRESS.match(text):
        return text, None
    if (
        path := Path(re.sub(r"^~(?=[\\/])", lambda _: str(Path.home()), text))
    ).is_absolute() and path.parent != workspace.folder:
        return path.as_uri(), None
    folder = workspace.file(path.name if path.is_absolute() else text)
    return folder.as_uri(), folder


ACTIONS = (export_kit,)
