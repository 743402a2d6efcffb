"""Topological order."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from runtime_py.native import kernel


class CycleError(ValueError):
    pass


class TopologicalSorter:
    def __init__(self, graph: Mapping[Any, Iterable[Any]] | None = None) -> None:
        self._successors: dict[Any, list[Any]] = {}
        self._waiting_for: dict[Any, int] = {}
        self._ready: list[Any] | None = None
        # Whether each node that was handed out is done.
        self._handed_out: dict[Any, bool] = {}
        self._unfinished = 0
        for node, predecessors in (graph or {}).items():
            self.add(node, *predecessors)

    def add(self, node: Any, *predecessors: Any) -> None:
        if self._ready is not None:
            raise ValueError("Nodes cannot be added after a call to prepare()")
        for each in (node, *predecessors):
            self._successors.setdefault(each, [])
            self._waiting_for.setdefault(each, 0)
        self._waiting_for[node] += len(predecessors)
        for each in predecessors:
            self._successors[each].append(node)

    def prepare(self) -> None:
        if self._ready is not None:
            raise ValueError("cannot prepare() more than once")
        self._ready = [node for node, count in self._waiting_for.items() if not count]
        seen = set()
        # The path of a depth-first search, with what is left to visit from each step. It starts above every node.
        path: dict[Any, Iterator[Any]] = {self: iter(self._successors)}
        while path:
            last, rest = path.popitem()
            for node in rest:
                path[last] = rest
                if node in path:
                    steps = list(path)
                    raise CycleError("nodes are in a cycle", [*steps[steps.index(node) :], node])
                if node not in seen:
                    seen.add(node)
                    path[node] = iter(self._successors[node])
                break

    def _prepared(self) -> list[Any]:
        if self._ready is None:
            raise ValueError("prepare() must be called first")
        return self._ready

    def get_ready(self) -> tuple[Any, ...]:
        nodes, self._ready = tuple(self._prepared()), []
        self._handed_out.update(dict.fromkeys(nodes, False))
        self._unfinished += len(nodes)
        return nodes

    def is_active(self) -> bool:
        return bool(self._prepared() or self._unfinished)

    def __bool__(self) -> bool:
        return self.is_active()

    def done(self, *nodes: Any) -> None:
        ready = self._prepared()
        for node in nodes:
            if node not in self._successors:
                raise ValueError(f"node {node!r} was not added using add()")
            if node not in self._handed_out:
                raise ValueError(f"node {node!r} was not passed out (still not ready)")
            if self._handed_out[node]:
                raise ValueError(f"node {node!r} was already marked done")
            self._handed_out[node] = True
            self._unfinished -= 1
            for successor in self._successors[node]:
                self._waiting_for[successor] -= 1
                if not self._waiting_for[successor]:
                    ready.append(successor)

    def static_order(self) -> Iterator[Any]:
        self.prepare()
        while self.is_active():
            nodes = self.get_ready()
            yield from nodes
            self.done(*nodes)

    def __class_getitem__(cls, parameters: object) -> Any:
        return kernel.generic_alias(cls, parameters)
