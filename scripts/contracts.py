"""An import-linter contract for what no import shows: a use of the database's connection."""

import ast
from importlib.util import find_spec
from pathlib import Path

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class ForbiddenAttributes(Contract):
    """Fails if one of `source_modules`, or a module inside one, uses any of `attributes` on any object.

    A module may do so if it, or a package that it is in, has the name `except_in`.
    """

    source_modules = fields.SetField(subfield=fields.StringField())
    except_in = fields.StringField()
    attributes = fields.SetField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        sources: set[str] = self.source_modules  # type: ignore[assignment]
        modules = sources.union(*map(graph.find_descendants, sources))
        uses = [
            f"{module}, line {line}: .{name}"
            for module in sorted(modules)
            if str(self.except_in) not in module.split(".")
            for line, name in self._uses(module)
        ]
        return ContractCheck(kept=not uses, metadata={"uses": uses})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for use in check.metadata["uses"]:
            output.print_error(use)

    def _uses(self, module: str) -> list[tuple[int, str]]:
        forbidden: set[str] = self.attributes  # type: ignore[assignment]
        spec = find_spec(module)
        assert spec
        nodes = ast.walk(ast.parse(Path(spec.origin or "").read_text("utf-8")))
        return [(n.lineno, n.attr) for n in nodes if isinstance(n, ast.Attribute) and n.attr in forbidden]
