"""Changes a parsed template so that its values are translated just before they are printed."""

from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from ...core.problems import Place
from ...templating.metering import filter_call
from ..message import Message, has_words

# These filters change text, so their input is translated first.
_TEXT_FILTERS = {"capitalize", "center", "e", "escape", "lower", "replace", "rich", "safe", "string"}
_TEXT_FILTERS |= {"blanks", "formatted", "title", "trim", "truncate", "upper"}
_PURE_CALLS = {"_", "_sentence", "_hold", "_suspend", "_resume", "get", "range"}


class ValueRewriter(NodeTransformer):
    """Moves translation in front of the filters that change text, and reports a template's quoted strings."""

    def __init__(
        self, register: Callable[[Message], str], context: str, start: Place, comments: Mapping[int, str]
    ) -> None:
        self._register, self._context, self._start, self._comments = register, context, start, comments

    def _place(self, node: nodes.Node) -> Place:
        return Place(self._start.file, (self._start.line or 1) + node.lineno - 1)

    def visit_Const(self, node: nodes.Const) -> nodes.Node:
        if isinstance(node.value, str) and has_words(node.value):
            self._register(Message(None, node.value.strip(), "text", self._place(node)))
        return node

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        self.generic_visit(node)
        match node:
            case nodes.Call(node=nodes.Name(name="_"), args=[nodes.Const(value=str(text))]):
                comment = self._comments.get(node.lineno) or self._comments.get(node.lineno - 1)
                message = Message(
                    self._context, " ".join(text.split()), "xml", self._place(node), (comment,) if comment else ()
                )
                node.args.append(nodes.Const(self._register(message)))
                for keyword in node.kwargs:
                    keyword.value = _translated(keyword.value, [nodes.Const(True), nodes.Const(True)])
        return node

    def visit_AssignBlock(self, node: nodes.AssignBlock) -> nodes.Node | list[nodes.Node]:
        """Runs a {% set %} block that has text twice: untranslated for logic, and translated for printing."""
        self.generic_visit(node)
        if not _has_text(node) or not _may_run_twice(node):
            return node
        previous, original, translation = "_previous", "_original", "_translation"
        resumed = _call("_resume", nodes.Name(previous, "load"), nodes.Name(original, "load"))
        statements: list[nodes.Node] = [
            nodes.Assign(nodes.Name(previous, "store"), _call("_suspend")),
            nodes.AssignBlock(nodes.Name(original, "store"), node.filter, node.body),
            nodes.Assign(nodes.Name(original, "store"), resumed),
            nodes.AssignBlock(nodes.Name(translation, "store"), node.filter, node.body),
            nodes.Assign(
                node.target, _call("_lazy_markup", nodes.Name(original, "load"), nodes.Name(translation, "load"))
            ),
        ]
        return [_copied(each).set_lineno(node.lineno) for each in statements]

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        self.generic_visit(node)
        if node.name == "listed" and node.node:
            node.node = filter_call("_translate_each", node.node)
        return _translated(node.node, node.args) if node.name == "_translate" and node.node else node


def _has_text(block: nodes.AssignBlock) -> bool:
    return "_sentence" in _called(block) or any(each.name == "_translate" for each in block.find_all(nodes.Filter))


def _may_run_twice(block: nodes.AssignBlock) -> bool:
    """A macro may have side effects. _lazy_markup counts as one too, or nested blocks would double at each level."""
    return _called(block) <= _PURE_CALLS and all(each is block.target for each in block.find_all(nodes.NSRef))


def _called(block: nodes.AssignBlock) -> set[str]:
    """Returns the names of the functions and methods that the block calls."""
    return {getattr(call.node, "name", getattr(call.node, "attr", "")) for call in block.find_all(nodes.Call)}


def _copied(tree: Any) -> Any:
    """Returns a deep copy of a syntax tree. `deepcopy` would also copy the environment that each node refers to."""
    if not isinstance(tree, nodes.Node):
        return [*map(_copied, tree)] if isinstance(tree, list) else tree
    fields = (_copied(field) for _, field in tree.iter_fields())
    return type(tree)(*fields, lineno=tree.lineno, environment=tree.environment)


def _call(name: str, *args: nodes.Expr) -> nodes.Expr:
    return nodes.Call(nodes.Name(name, "load"), [*args], [], None, None)


def _translated(node: nodes.Expr, args: list[nodes.Expr]) -> nodes.Expr:
    """Returns the expression with the _translate filter, which takes `args`, applied to its innermost texts."""
    now = args[:1]  # without `in_sentence`, because a sentence can translate only a whole value
    match node:
        case nodes.Filter(name=name, node=nodes.Expr() as inner) if name in _TEXT_FILTERS:
            node.node = _translated(inner, now)
        case nodes.Filter(name="join", node=nodes.Expr() as inner):
            if column := [*node.args[1:], *(each.value for each in node.kwargs if each.key == "attribute")]:
                inner = nodes.Filter(
                    inner, "map", [], [nodes.Keyword("attribute", column[0])], None, None, lineno=node.lineno
                )
                node.args, node.kwargs = node.args[:1], [each for each in node.kwargs if each.key != "attribute"]
            node.node = filter_call("_translate_each", inner)
        case nodes.Concat():
            node.nodes = [_translated(each, now) for each in node.nodes]
        case nodes.CondExpr():
            node.expr1, node.expr2 = _translated(node.expr1, args), node.expr2 and _translated(node.expr2, args)
            return node
        case _:
            return filter_call("_translate", node, *args)
    return filter_call("_final", node)
