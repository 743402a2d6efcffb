"""From nodes to the source of a RegExp, and how far that RegExp can be trusted."""

from ._nodes import UNBOUNDED, Atom, Atomic, Choice, Condition, Group, Look, Node, Reference, Repeat, Series


class Translation:
    def __init__(self, tree: Node, for_ascii: bool) -> None:
        self._for_ascii = for_ascii
        # Whether the RegExp finds the matches that Python does, and whether its groups then hold the same text.
        self.matches_alike = True
        self.captures_alike = True
        # Its number for each of Python's groups, which differs because an atomic group takes one too.
        self.slots = [0]
        self._captures = 0
        # The groups that must have matched at this point.
        self._certain: list[int] = []
        self.source = self._of(tree)

    def _of(self, node: Node) -> str:
        if isinstance(node, Atom):
            return node.for_ascii if self._for_ascii else node.general
        if isinstance(node, Series):
            return "".join([self._of(part) for part in node.parts])
        if isinstance(node, Repeat):
            return self._repeat(node)
        if isinstance(node, Group):
            self._captures += 1
            self.slots.append(self._captures)
            body = self._of(node.body)
            self._certain.append(node.number)
            return f"({body})"
        if isinstance(node, Choice):
            if isinstance(node, Condition):
                self.matches_alike = False
            return "(?:" + "|".join([self._uncertain(option) for option in node.options]) + ")"
        if isinstance(node, Look):
            return self._look(node)
        if isinstance(node, Atomic):
            slot = self._captures = self._captures + 1
            return f"(?=({self._of(node.body)}))\\{slot}"
        assert isinstance(node, Reference)
        # In JavaScript, a reference to a group that has not matched matches the empty string.
        if node.ignores_case or node.number not in self._certain:
            self.matches_alike = False
        return f"\\{self.slots[node.number]}"

    def _uncertain(self, node: Node) -> str:
        before = len(self._certain)
        source = self._of(node)
        del self._certain[before:]
        return source

    def _look(self, node: Look) -> str:
        captures = self._captures
        body = self._uncertain(node.body) if node.is_negative else self._of(node.body)
        # JavaScript matches a look-behind from right to left.
        if node.is_behind and self._captures > captures:
            self.matches_alike = False
        return f"(?{'<' if node.is_behind else ''}{'!' if node.is_negative else '='}{body})"

    def _repeat(self, node: Repeat) -> str:
        groups, certain = len(self.slots), len(self._certain)
        body = self._of(node.body)
        # JavaScript forgets the groups of one pass when it begins the next.
        if node.most > 1 and len(self.slots) - groups != len(self._certain) - certain:
            self.captures_alike = False
        if node.fewest == 0:
            del self._certain[certain:]
        # JavaScript rejects an optional pass that matches nothing. Python takes it, and stops repeating.
        if node.body.shortest == 0 and node.fewest < node.most:
            if node.most == 1:
                return f"(?:|{body})" if node.is_lazy else f"(?:{body}|)"
            self.matches_alike = False
        counts = "{" + f"{node.fewest},{'' if node.most == UNBOUNDED else node.most}" + ("}?" if node.is_lazy else "}")
        return body + counts if isinstance(node.body, Atom) else f"(?:{body}){counts}"
