"""The actions of the Design view: showing a kit, editing it, checking it, and drawing small pictures of its pieces."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any

from pydantic import ValidationError, validate_call

from .. import FileEdit, KitEditor, KitError, Problem, Progress, UsageError, describe, pull, record_translations
from .design_json import face_json, source_json, table_json, theme_json
from .requests import DesignEditRequest, DesignRequest, KitRequest, ThumbnailsRequest
from .responses import faces, kit_json, problem_json
from .workspace import Workspace

_THUMBNAIL_PIXELS = 360
# The methods that the page may call, by the editor that has them.
_EDITS = {
    "kit": "write_source set_title set_colour set_font add_font",
    "table": "set_cell add_row remove_row add_column rename_column remove_column copy_to_csv",
    "face": "choose_layout assign set_type_icon unlock add add_picture give_pictures set_size set_quantity set_back",
    "element": "place set_attribute bind_attribute set_text duplicate reorder remove",
}
# One of these is taken back if the face can no longer be drawn, because nothing could then be clicked to correct it.
_KEEPING_THE_FACE = ("place", "set_attribute", "duplicate")


@dataclass
class OpenKit:
    """One version of a kit's files. What is made from it is kept, so that no tab has it made a second time."""

    version: str
    editor: KitEditor
    faces: dict[str, Any] = field(default_factory=dict)  # the last one, by its request
    problems: dict[str, list[Problem]] = field(default_factory=dict)  # by their request

    @cached_property
    def summary(self) -> Any:
        return describe(self.editor.kit)

    def look(self, request: KitRequest) -> dict[str, Any]:
        """A preset, option or language that the kit no longer has is reset to its default."""
        given = [(each, request.options.get(each.name)) for each in self.summary.option_details]
        return {
            "preset": next((each.name for each in self.summary.presets if each.name == request.preset), None),
            "options": {option.name: value for option, value in given if value is not None and option.accepts(value)},
            "lang": request.lang if request.lang in ("pseudo", *self.summary.languages) else None,
            "ink": request.ink,
        }

    def face(self, request: DesignRequest) -> Any:
        """A secret piece shows its back, unless it is revealed."""
        look = {**self.look(request), "proof": request.proof}
        if (
            key := repr([request.part, request.id, request.side, request.line, request.reveal, look])
        ) not in self.faces:
            face = self.editor.face(request.part, request.id, request.side, request.line, **look)
            if request.line and not request.id:
                face = self._face_of_row(face, request, look)
            if face.is_secret and not request.reveal:
                face = self.editor.face(face.part, face.id, "back", **look)
            self.faces = {key: face}
        return self.faces[key]

    def _face_of_row(self, face: Any, request: DesignRequest, look: dict[str, Any]) -> Any:
        """Several parts may share a table, so a row's piece may be in another part than the chosen one."""
        others = (self.editor.face(part, "", request.side, request.line, **look) for part in face.parts)
        faces_of_table = (each for each in chain([face], others) if each.table is face.table)
        return next((each for each in faces_of_table if request.line in each.lines.values()), face)


def _opened(workspace: Workspace, kit_id: str, is_edited: bool = False) -> OpenKit:
    folder, version, kit = workspace.kit(kit_id), workspace.version(kit_id), workspace.design
    if kit is None or kit.editor.folder != folder.resolve():
        kit = workspace.design = OpenKit(version, KitEditor(folder))
    elif is_edited or kit.version != version:
        kit = workspace.design = OpenKit(version, kit.editor.reopened())
    return kit


def show(workspace: Workspace, request: DesignRequest, progress: Progress) -> dict[str, Any]:
    """Returns what the view shows. If the kit has problems, it has as much as can be read in spite of them."""
    return _shown(_opened(workspace, request.kit), request)


def _shown(kit: OpenKit, request: DesignRequest) -> dict[str, Any]:
    editor, table, is_hidden = kit.editor, request.table, False
    shown: dict[str, Any] = {"version": kit.version, "versions": editor.versions, "tables": editor.table_files}
    try:
        face = kit.face(request)
        is_hidden, table = face.is_secret and not request.reveal, table or (face.table.name if face.table else "")
        shown |= {"kit": kit_json(kit.summary), "look": kit.look(request), "theme": theme_json(editor)}
        shown["face"] = face_json(face, is_hidden)
        picture = None if _is_hidden_front(face, request) else face.preview()
        shown["face"]["pictures"] = faces(picture) if picture else []
        problems = face.problems
    except KitError as error:
        problems, table = error.problems, table or "".join(editor.tables[:1])
    except UsageError as error:  # The kit prints nothing, as when its last row is removed.
        problems, table = [], table or "".join(editor.tables[:1])
        shown["faults"] = [{"severity": "error", "cause": str(error)}]
    if table in editor.tables and not is_hidden:
        shown["table"] = table_json(editor.table(table))
    if request.with_source:
        shown["source"] = source_json(editor, request.source or shown.get("face", {}).get("file"), problems)
    return {"faults": [*map(problem_json, problems)]} | shown


def edit(workspace: Workspace, request: DesignEditRequest, progress: Progress) -> dict[str, Any]:
    """Makes one edit, and returns what `show` then does, with the id that undoes the edit."""
    kit = _opened(workspace, request.kit)
    editor = kit.editor
    editor.require(request.versions)
    if not (request.continues or editor.load_problems):
        record_translations(editor.kit)  # The edit may change the source of a translation that no build has recorded.
    try:
        change = _method(kit, request)(*_uploaded(request), **request.arguments)
    except ValidationError:
        raise UsageError("The studio cannot read this edit.") from None
    finally:
        notes, editor.notes[:] = [*editor.notes], []
    edited = _opened(workspace, request.kit, is_edited=True)
    if (
        request.method in _KEEPING_THE_FACE
        and _is_drawn(kit.face(request))
        and not _is_drawn(face := edited.face(request))
    ):
        change.undo()
        raise KitError(face.problems)
    earlier = workspace.edits.get(request.continues)
    if earlier and earlier.extend(change):
        edit_id = request.continues
    else:
        edit_id = workspace.keep(change) if change.paths else ""
    done = {"edit": edit_id, "notes": notes, "selected": editor.selected}
    return _shown(edited, request) | done


def _is_hidden_front(face: Any, request: DesignRequest) -> bool:
    return bool(face.is_secret and not request.reveal and face.side == "front")


def _is_drawn(face: Any) -> bool:
    return any(each.rectangle for each in face.elements)


def _method(kit: OpenKit, request: DesignEditRequest) -> Callable[..., FileEdit]:
    if request.method not in _EDITS[request.target].split():
        raise UsageError("The studio has no such edit.")
    owners: dict[str, Callable[[], object]] = {
        "kit": lambda: kit.editor,
        "table": lambda: kit.editor.table(request.name),
        "face": lambda: kit.face(request),
        "element": lambda: kit.face(request).element(request.name),
    }
    method: Callable[..., FileEdit] = validate_call(getattr(owners[request.target](), request.method))
    return method


def _uploaded(request: DesignEditRequest) -> list[Any]:
    """Returns the first arguments of an edit that takes files."""
    return (
        [request.uploads] if request.method == "give_pictures" else [each for file in request.uploads for each in file]
    )


def pull_sheets(workspace: Workspace, request: KitRequest, progress: Progress) -> dict[str, Any]:
    """A file that was edited since it was downloaded is kept under another name."""
    copies = [each.edited_copy.name for each in pull(workspace.kit(request.kit), overwrite=True) if each.edited_copy]
    return {"copies": copies}


def check_kit(workspace: Workspace, request: KitRequest, progress: Progress) -> dict[str, Any]:
    kit = _opened(workspace, request.kit)
    look = {} if kit.editor.load_problems else kit.look(request)
    if repr(look) not in kit.problems:
        kit.problems[repr(look)] = kit.editor.problems(progress=progress, **look)
    problems = kit.problems[repr(look)]
    pieces = [[[each.part, each.id] for each in problem.pieces] for problem in problems]
    return {"faults": [problem_json(each) | {"pieces": own} for each, own in zip(problems, pieces, strict=True)]}


def thumbnails(workspace: Workspace, request: ThumbnailsRequest, progress: Progress) -> dict[str, Any]:
    """Returns a picture of each named piece or layout, or None for one that cannot be drawn."""
    face, pictures = _opened(workspace, request.kit).face(request), {}
    is_hidden = _is_hidden_front(face, request)
    for name in request.names:
        progress("", 0, 0)
        picture = None if is_hidden else face.layout_thumbnail(name) if request.of_layouts else face.thumbnail(name)
        pictures[name] = picture and faces(picture, _THUMBNAIL_PIXELS)[0]
    return {"pictures": pictures}


def try_unlocking(workspace: Workspace, request: DesignRequest, progress: Progress) -> dict[str, Any]:
    """Returns pictures of the piece as it is, and as it would be with its layout unlocked."""
    face = _opened(workspace, request.kit).face(request)
    pictures = [] if _is_hidden_front(face, request) else [face.thumbnail(face.id), face.unlocked_thumbnail()]
    return {"pictures": [faces(each, 2 * _THUMBNAIL_PIXELS)[0] for each in pictures] if all(pictures) else []}


def icons(workspace: Workspace, request: KitRequest, progress: Progress) -> dict[str, Any]:
    return {"icons": _opened(workspace, request.kit).editor.icons()}


ACTIONS = (show, edit, pull_sheets, check_kit, thumbnails, try_unlocking, icons)
