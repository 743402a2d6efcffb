"""The `namedtuple` factory."""

from collections.abc import Iterable
from typing import Any

from runtime_py.native import kernel
from runtime_py.stdlib._named_tuples import add_fields, name_problem


def namedtuple(
    typename: str,
    field_names: str | Iterable[str],
    *,
    rename: bool = False,
    defaults: Iterable[object] | None = None,
    module: str | None = None,
) -> Any:
    if problem := name_problem(str(typename)):
        raise ValueError(f"Type names and field names {problem}: {typename!r}")
    names: list[str] = []
    for given in field_names.replace(",", " ").split() if isinstance(field_names, str) else field_names:
        name = str(given)
        problem = _field_problem(name, names)
        if problem and not rename:
            raise ValueError(f"{problem}: {name!r}")
        names.append(f"_{len(names)}" if problem else name)
    values = () if defaults is None else tuple(defaults)
    if len(values) > len(names):
        raise TypeError("Got more default values than field names")
    cls = kernel.new_class(module or "__main__", str(typename), [tuple], {})
    add_fields(cls, tuple(names), values)
    return cls


def _field_problem(name: str, earlier: list[str]) -> str:
    if problem := name_problem(name):
        return "Type names and field names " + problem
    if name.startswith("_"):
        return "Field names cannot start with an underscore"
    return "Encountered duplicate field name" if name in earlier else ""
