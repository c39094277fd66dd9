"""Inserts calls into a parsed template, which charge the budget as it runs."""

from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from .budget import BudgetExceeded

MOST_TERMS = 30_000


class Metering(NodeTransformer):
    """A body is charged for its length each time that it runs, and a value that is built for its size."""

    cost = count = names = 0

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        before, names = self.cost, self.names
        self.count, self.names = self.count + 1, self.names + isinstance(node, nodes.Name)
        if self.count > MOST_TERMS:  # Python needs far more memory to compile them than the file has
            raise BudgetExceeded(f"{MOST_TERMS:,} names, values and operations in one template")
        self.cost += len(node.data) if isinstance(node, nodes.TemplateData) else 2
        node = super().generic_visit(node)
        if isinstance(node, nodes.For) and node.test:
            node.test = nodes.And(self._charge(node, self.cost - before), node.test, lineno=node.lineno)
        if isinstance(node, nodes.Template | nodes.For | nodes.Macro | nodes.CallBlock | nodes.Block):
            node.body.insert(0, nodes.ExprStmt(self._charge(node, 10 + self.cost - before), lineno=node.lineno))
            self.cost = before + 20
        elif isinstance(node, nodes.Concat):
            node.nodes = [
                each if isinstance(each, nodes.Const) else filter_call("_joined", each) for each in node.nodes
            ]
        elif isinstance(node, nodes.List | nodes.Tuple | nodes.Dict):
            if self.names > names and getattr(node, "ctx", "load") == "load":
                return filter_call("_built", node)
        elif isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
            return filter_call("_built", node)
        elif isinstance(node, nodes.Operand) and not isinstance(node.expr, nodes.Const):
            node.expr = filter_call("_searched", node.expr)
        return node

    def _charge(self, node: nodes.Node, steps: int) -> nodes.Expr:
        return filter_call("_spend", nodes.Const(steps, lineno=node.lineno))


def filter_call(name: str, node: nodes.Expr, *args: nodes.Expr) -> nodes.Expr:
    """Returns the node for `node | name(args)`."""
    return nodes.Filter(node, name, [*args], [], None, None, lineno=node.lineno)
