"""Lists a tree's public names and signatures. In a release's checkout: `python released_names.py`."""

import ast
import inspect
import textwrap
from importlib import import_module
from pathlib import Path


def signature(thing):
    """Names and kinds of arguments, with `=` after those that may be left out. None if it takes no call."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": ":"}
    return [marks.get(p.kind.name, "") + p.name + "=" * (p.default is not p.empty) for p in parameters]


def instance_attributes(cls):
    tree = ast.parse(textwrap.dedent(inspect.getsource(cls)))
    stored = (n for n in ast.walk(tree) if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
    return {node.attr for node in stored if ast.unparse(node.value) == "self"}


def _defined(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            names = (n for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            wanted = {name for target in targets for name in ast.walk(target)}
            yield from ((name.id, None) for name in names if name in wanted)


def _lines(path, owner, body):
    for name, node in _defined(body):
        if name.startswith("_"):
            continue
        thing = getattr(owner, name, None)
        has_arguments = node and not hasattr(thing, "__members__") and signature(thing) is not None
        yield f"{path}{name}({', '.join(signature(thing))})" if has_arguments else f"{path}{name}"
        if isinstance(node, ast.ClassDef):
            yield from _lines(f"{path}{name}.", thing, node.body)
            yield from (f"{path}{name}.{a}" for a in sorted(instance_attributes(thing)) if a[0] != "_")


if __name__ == "__main__":
    for file in sorted(file for package in ("bot", "cogs") for file in Path(package).rglob("*.py")):
        module = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        print(module)
        body = ast.parse(file.read_text("utf-8")).body
        print(
            *dict.fromkeys(_lines("    ", import_module(module), body)), sep="\n", end="\n" * bool(body[1:])
        )
