"""Changes a parsed template so that its values are translated just before they are printed."""

from collections.abc import Mapping
from copy import deepcopy

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from ...core.problems import Place
from ...templating.metering import through
from ..filters import I18nFilters
from ..message import Message
from ..translator import Translator

# The filters that work on text, and so are given the translation.
_OF_TEXT = {"capitalize", "center", "e", "escape", "lower", "replace", "rich", "safe", "string", "title", "trim"}
_OF_TEXT |= {"truncate", "upper"}
_HARMLESS_CALLS = {"_", "_sentence", "_hold", "_muted", "_unmuted", "get", "range"}


class ValueRewriter(NodeTransformer):
    """Has a value translated before filters work on it, and notes the strings that a template holds."""

    def __init__(
        self, speech: I18nFilters, translator: Translator, context: str, start: Place, notes: Mapping[int, str]
    ) -> None:
        self._speech, self._voice, self._context, self._start, self._notes = speech, translator, context, start, notes

    def _place(self, node: nodes.Node) -> Place:
        return Place(self._start.file, (self._start.line or 1) + node.lineno - 1)

    def visit_Const(self, node: nodes.Const) -> nodes.Node:
        if isinstance(node.value, str):
            self._voice.literals.setdefault(node.value.strip(), self._place(node))
        return node

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        self.generic_visit(node)
        match node:
            case nodes.Call(node=nodes.Name(name="_"), args=[nodes.Const(value=str(text))]):
                note = self._notes.get(node.lineno) or self._notes.get(node.lineno - 1)
                source = Message(
                    self._context, " ".join(text.split()), "xml", self._place(node), (note,) if note else ()
                )
                node.args.append(nodes.Const(self._speech.enter(source)))
                for keyword in node.kwargs:
                    keyword.value = _said(keyword.value, [nodes.Const(True), nodes.Const(True)])
        return node

    def visit_AssignBlock(self, node: nodes.AssignBlock) -> nodes.Node | list[nodes.Node]:
        """A {% set %} block that speaks is run twice: muted for logic, and aloud for print."""
        self.generic_visit(node)
        if not _speaks(node) or not _may_run_twice(node):
            return node
        translator, original, translation = "_voice", "_original", "_translation"
        muted = _call("_unmuted", nodes.Name(translator, "load"), nodes.Name(original, "load"))
        statements: list[nodes.Node] = [
            nodes.Assign(nodes.Name(translator, "store"), _call("_muted")),
            nodes.AssignBlock(nodes.Name(original, "store"), node.filter, node.body),
            nodes.Assign(nodes.Name(original, "store"), muted),
            nodes.AssignBlock(nodes.Name(translation, "store"), node.filter, node.body),
            nodes.Assign(node.target, _call("_passage", nodes.Name(original, "load"), nodes.Name(translation, "load"))),
        ]
        return [deepcopy(each, {id(node.environment): node.environment}).set_lineno(node.lineno) for each in statements]

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        self.generic_visit(node)
        if node.name == "listed" and node.node:
            node.node = through("_say_each", node.node)
        return _said(node.node, node.args) if node.name == "_say" and node.node else node


def _speaks(block: nodes.AssignBlock) -> bool:
    return "_sentence" in _called(block) or any(each.name == "_say" for each in block.find_all(nodes.Filter))


def _may_run_twice(block: nodes.AssignBlock) -> bool:
    """A macro may count. The call that ends an inner block also keeps nested blocks from doubling at each step."""
    return _called(block) <= _HARMLESS_CALLS and all(each is block.target for each in block.find_all(nodes.NSRef))


def _called(block: nodes.AssignBlock) -> set[str]:
    """The names of the functions and methods."""
    return {getattr(call.node, "name", getattr(call.node, "attr", "")) for call in block.find_all(nodes.Call)}


def _call(name: str, *args: nodes.Expr) -> nodes.Expr:
    return nodes.Call(nodes.Name(name, "load"), [*args], [], None, None)


def _said(node: nodes.Expr, args: list[nodes.Expr]) -> nodes.Expr:
    now = args[:1]  # a part of a value is said at once, even inside a sentence
    match node:
        case nodes.Filter(name=name, node=nodes.Expr() as inner) if name in _OF_TEXT:
            node.node = _said(inner, now)
        case nodes.Filter(name="join", node=nodes.Expr() as inner):
            if column := [*node.args[1:], *(each.value for each in node.kwargs if each.key == "attribute")]:
                inner = nodes.Filter(
                    inner, "map", [], [nodes.Keyword("attribute", column[0])], None, None, lineno=node.lineno
                )
                node.args, node.kwargs = node.args[:1], [each for each in node.kwargs if each.key != "attribute"]
            node.node = through("_say_each", inner)
        case nodes.Concat():
            node.nodes = [_said(each, now) for each in node.nodes]
        case nodes.CondExpr():
            node.expr1, node.expr2 = _said(node.expr1, args), node.expr2 and _said(node.expr2, args)
            return node
        case _:
            return through("_say", node, *args)
    return through("_as_said", node)
