"""Renders a part's templates and lays nothing out, so that the voice hears what they print."""

from ..kit.schema import Part
from . import document
from .box_fitting import as_panel
from .faces import names_of
from .pieces import Layout


def dry_run(layout: Layout, name: str, part: Part) -> None:
    layout.translator.scene = layout.translator.scene._replace(part=name, id="")
    if part.document:
        document.dry_run(part, layout.templates)
        return
    if part.box:
        template = layout.templates.load(part.front, part.at("front"))
        for panel in layout.nets[name].panels:
            layout.face_renderer.xml(template, names_of(panel.name, 1), as_panel(part, panel))
        return
    for side in (side for side in ("front", "back") if getattr(part, side)):
        template = layout.templates.load(getattr(part, side), part.at(side))
        uses = layout.templates.uses(getattr(part, side))
        for item, identity, _, copies in layout.piece_list.entries(name, part)[: None if "item" in uses else 1]:
            layout.translator.scene = layout.translator.scene._replace(id=identity)
            for copy in range(1, copies + 1 if "copy" in uses else 2):
                layout.face_renderer.xml(template, names_of(item, copy), part)
