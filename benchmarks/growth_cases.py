"""Loops that are easily made quadratic in JavaScript. Each should take time in proportion to `n`."""


def index_string(n: int) -> int:
    return count_spaces("some text " * (n // 10))


def index_string_with_emoji(n: int) -> int:
    return count_spaces("some \U0001f600 ok " * (n // 10))


def count_spaces(text: str) -> int:
    spaces = 0
    position = 0
    while position < len(text):
        if text[position] == " ":
            spaces += 1
        position += 1
    return spaces


def add_to_string(n: int) -> int:
    text = ""
    for i in range(n):
        text += f"{i},"
    return len(text)


def pop_first(n: int) -> int:
    queue = list(range(n))
    total = 0
    while queue:
        total += queue.pop(0)
    return total


def tuple_keys(n: int) -> int:
    cells = {}
    for i in range(n):
        cells[i // 100, i % 100] = i
    return sum(cells[i // 100, i % 100] for i in range(n))
