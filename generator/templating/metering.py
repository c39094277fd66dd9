"""Changes a template as it is compiled, so that it pays the sandbox for its work as it runs."""

from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.visitor import NodeTransformer

from .budget import BudgetExceeded

MOST_TERMS = 30_000


class Metering(NodeTransformer):
    """Makes each body pay for its own length whenever it runs, and each value that it builds pay for its size."""

    cost = count = names = 0

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        before, names = self.cost, self.names
        self.count, self.names = self.count + 1, self.names + isinstance(node, nodes.Name)
        if self.count > MOST_TERMS:  # Python needs far more memory to compile them than the file has
            raise BudgetExceeded(f"{MOST_TERMS:,} names, values and operations in one template")
        self.cost += len(node.data) if isinstance(node, nodes.TemplateData) else 2
        node = _without_list(node)
        node = super().generic_visit(node)
        if isinstance(node, nodes.For) and node.test:
            node.test = nodes.And(self._charge(node, self.cost - before), node.test, lineno=node.lineno)
        if isinstance(node, nodes.Template | nodes.For | nodes.Macro | nodes.CallBlock | nodes.Block):
            node.body.insert(0, nodes.ExprStmt(self._charge(node, 10 + self.cost - before), lineno=node.lineno))
            self.cost = before + 20
        elif isinstance(node, nodes.Concat | nodes.List | nodes.Tuple | nodes.Dict) and self.names > names:
            if isinstance(node, nodes.Concat):
                node.nodes = [
                    each if isinstance(each, nodes.Const) else through("_joined", each) for each in node.nodes
                ]
            elif getattr(node, "ctx", "load") == "load":
                return through("_built", node)
        elif isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
            return through("_built", node)
        elif isinstance(node, nodes.Operand) and not isinstance(node.expr, nodes.Const):
            node.expr = through("_searched", node.expr)
        return node

    def _charge(self, node: nodes.Node, steps: int) -> nodes.Expr:
        return through("_spend", nodes.Const(steps, lineno=node.lineno))


def _without_list(node: nodes.Node) -> nodes.Node:
    """`[a, b] | max` becomes `a | _max(b)`. The list would be gone at once, and is dear to weigh."""
    match node:
        case nodes.Filter(name="min" | "max", node=nodes.List(items=[first, *rest]), args=[], kwargs=[]):
            if not node.dyn_args and not node.dyn_kwargs:
                return through(f"_{node.name}", first, *rest)
    return node


def through(name: str, node: nodes.Expr, *args: nodes.Expr) -> nodes.Expr:
    """`node | name(args)`"""
    return nodes.Filter(node, name, [*args], [], None, None, lineno=node.lineno)


class Generator(CodeGenerator):
    """Prints a value with one call, where Jinja would make two and a Markup."""

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        if frame.eval_ctx.autoescape and not frame.eval_ctx.volatile:
            self.write("environment.escaped((")
        else:
            super()._output_child_pre(node, frame, finalize)
