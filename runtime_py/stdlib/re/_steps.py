"""From nodes to a program for the backtracking machine. A target is the index of a step.

test general for_ascii         match a RegExp that can match in only one way
fork target                    go on, and come back to the target on failure
jump target
mark register                  note the position: group n has the registers 2n and 2n + 1
same register folds ascii      match a group's text again
if register target             jump unless the group has matched
enter register                 begin a repeat, whose registers hold its count and where its last pass began
loop register fewest most lazy target
                               choose between another pass and the target; a pass that is due skips the next step
again register                 begin an optional pass
atomic target                  run to the matching `done`, then jump, with no way back in
look distance negative target  the same from some characters back, without moving
done
"""

from typing import Any

from ._nodes import Atom, Atomic, Choice, Condition, Group, Look, Node, Reference, Repeat, Series

Step = list[Any]


class Steps:
    def __init__(self, tree: Node, groups: int) -> None:
        self.program: list[Step] = []
        self._registers = 2 * groups
        self._write(tree)
        self._add(["done"])

    def _add(self, step: Step) -> Step:
        self.program.append(step)
        return step

    def _land(self, step: Step) -> None:
        """Makes the next step this one's target."""
        step.append(len(self.program))

    def _write(self, node: Node) -> None:
        if isinstance(node, Atom):
            self._add(["test", node.general, node.for_ascii])
        elif isinstance(node, Series):
            for part in node.parts:
                self._write(part)
        elif isinstance(node, Group):
            self._add(["mark", 2 * node.number])
            self._write(node.body)
            self._add(["mark", 2 * node.number + 1])
        elif isinstance(node, Choice):
            self._choice(node)
        elif isinstance(node, Repeat):
            self._repeat(node)
        elif isinstance(node, Atomic):
            self._apart(["atomic"], node.body)
        elif isinstance(node, Look):
            self._apart(["look", node.body.shortest if node.is_behind else 0, node.is_negative], node.body)
        else:
            assert isinstance(node, Reference)
            self._add(["same", 2 * node.number, node.ignores_case, node.only_ascii])

    def _apart(self, step: Step, body: Node) -> None:
        self._add(step)
        self._write(body)
        self._add(["done"])
        self._land(step)

    def _choice(self, node: Choice) -> None:
        exits = []
        for option in node.options[:-1]:
            otherwise = self._add(["if", 2 * node.number] if isinstance(node, Condition) else ["fork"])
            self._write(option)
            exits.append(self._add(["jump"]))
            self._land(otherwise)
        self._write(node.options[-1])
        for step in exits:
            self._land(step)

    def _repeat(self, node: Repeat) -> None:
        register = self._registers = self._registers + 2
        self._add(["enter", register])
        top = len(self.program)
        loop = self._add(["loop", register, node.fewest, node.most, node.is_lazy])
        self._add(["again", register])
        self._write(node.body)
        self._add(["jump", top])
        self._land(loop)
