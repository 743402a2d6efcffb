"""Formats and notes, kept as rectangles so that formatting a whole column costs one entry."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .area import Area

NOTE = "Note"
NUMBER_FORMAT = "NumberFormat"


@dataclass
class Styles:
    """For each attribute, (area, value) layers from oldest to newest. None stands for the default."""

    layers: dict[str, list[tuple[Area, object]]] = field(default_factory=dict)

    def paint(self, attribute: str, area: Area, parts: Iterable[tuple[Area, object]]) -> None:
        """Cover `area` with `parts`."""
        kept = [layer for layer in self.layers.get(attribute, ()) if not area.contains(layer[0])]
        self.layers[attribute] = [*kept, *parts]

    def read(self, attribute: str, area: Area) -> dict[tuple[int, int], object]:
        """By (row, column), for those cells of `area` that were ever painted."""
        found: dict[tuple[int, int], object] = {}
        for layer, value in self.layers.get(attribute, ()):
            shared = layer.overlap(area)
            found.update(((row, column), value) for row in shared.rows for column in shared.columns)
        return found

    def shift(self, axis: int, start: int, count: int) -> None:
        """Follow an insertion before `start`, or a deletion from it if `count` is negative. Axis 0 is rows."""
        for attribute, layers in self.layers.items():
            moved = [(_shifted(area, axis, start, count, attribute != NOTE), value) for area, value in layers]
            self.layers[attribute] = [layer for layer in moved if layer[0].size]


def _shifted(area: Area, axis: int, start: int, count: int, inherited: bool) -> Area:
    edges = list(area)
    if edges[axis] >= start:
        edges[axis] = max(start, edges[axis] + count)
    # New rows and columns take the format of the one before them.
    if edges[axis + 2] >= start - inherited:
        edges[axis + 2] = max(start - 1, edges[axis + 2] + count)
    return Area(*edges)
