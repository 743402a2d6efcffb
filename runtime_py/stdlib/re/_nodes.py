"""A parsed pattern. Flags are already applied."""

UNBOUNDED = 4294967295


class Node:
    # How many characters it can match.
    shortest = 0
    longest = 0


class Atom(Node):
    """One character or an anchor, as RegExp source: for any text, and a quicker one for ASCII text."""

    def __init__(self, general: str, for_ascii: str, width: int) -> None:
        self.general = general
        self.for_ascii = for_ascii
        self.shortest = self.longest = width


class Series(Node):
    def __init__(self, parts: list[Node]) -> None:
        self.parts = parts
        for part in parts:
            self.shortest += part.shortest
            self.longest += part.longest


class Choice(Node):
    def __init__(self, options: list[Node]) -> None:
        self.options = options
        self.shortest = min([option.shortest for option in options])
        self.longest = max([option.longest for option in options])


class Group(Node):
    def __init__(self, number: int, body: Node) -> None:
        self.number = number
        self.body = body
        self.shortest, self.longest = body.shortest, body.longest


class Atomic(Node):
    def __init__(self, body: Node) -> None:
        self.body = body
        self.shortest, self.longest = body.shortest, body.longest


class Repeat(Node):
    def __init__(self, body: Node, fewest: int, most: int, is_lazy: bool) -> None:
        self.body = body
        self.fewest = fewest
        self.most = most
        self.is_lazy = is_lazy
        self.shortest, self.longest = body.shortest * fewest, body.longest * most


class Look(Node):
    def __init__(self, body: Node, is_behind: bool, is_negative: bool) -> None:
        self.body = body
        self.is_behind = is_behind
        self.is_negative = is_negative


class Reference(Node):
    def __init__(self, group: Group, ignores_case: bool, only_ascii: bool) -> None:
        self.number = group.number
        self.ignores_case = ignores_case
        self.only_ascii = only_ascii
        self.shortest, self.longest = group.shortest, group.longest


class Condition(Choice):
    """The first option if the group has matched, else the second."""

    def __init__(self, number: int, options: list[Node]) -> None:
        super().__init__(options)
        self.number = number
