"""Changes a parsed template so that arithmetic and comparisons can tell a cell's text from the template's own."""

from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from .metering import filter_call

_ORDERINGS = ("lt", "lteq", "gt", "gteq")
_NEVER_A_CELL = (nodes.Const, nodes.BinExpr, nodes.Neg)


def with_operand_checks(tree: nodes.Template) -> nodes.Template:
    assigned: dict[str, list[nodes.Node]] = {}
    for node in tree.find_all(nodes.Assign):
        if isinstance(node.target, nodes.Name):
            assigned.setdefault(node.target.name, []).append(node.node)
    text_names = {name for name, values in assigned.items() if all(_is_own_text(each, set()) for each in values)}
    _OperandChecks(text_names).visit(tree)
    return tree


class _OperandChecks(NodeTransformer):
    def __init__(self, text_names: set[str]) -> None:
        self._text_names = text_names

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.Add | nodes.Mul) and self._has_own_text(node.left, node.right):
            return filter_call("_with_text", node.left, nodes.Const(node.operator), node.right)
        if isinstance(node, nodes.Compare) and any(operand.op in _ORDERINGS for operand in node.ops):
            sides: list[Any] = [node, *node.ops]
            if not self._has_own_text(*(side.expr for side in sides)):
                for side in sides:
                    if isinstance(side.expr, nodes.And | nodes.Or) or not isinstance(side.expr, _NEVER_A_CELL):
                        side.expr = filter_call("_ordered", side.expr)
        return node

    def _has_own_text(self, *operands: nodes.Node) -> bool:
        return any(_is_own_text(each, self._text_names) for each in operands)


def _is_own_text(node: nodes.Node, text_names: set[str]) -> bool:
    """Returns whether an expression is text that the template writes, or that it asks for with | string."""
    match node:
        case nodes.Const(value=str()) | nodes.Concat() | nodes.Filter(name="string"):
            return True
        case nodes.Name(name=name):
            return name in text_names
        case nodes.CondExpr(expr1=first, expr2=nodes.Expr() as second):
            return _is_own_text(first, text_names) and _is_own_text(second, text_names)
    return False
