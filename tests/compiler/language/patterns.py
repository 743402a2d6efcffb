class Point:
    __match_args__ = ("x", "y")

    def __init__(self, x, y):
        self.x, self.y = x, y


class Limits:
    MOST = 100


def describe(value):
    match value:
        case None | True:
            return "singleton"
        case 0 | -1 | 2.5 | "zero":
            return "literal"
        case Limits.MOST:
            return "most"
        case bool() | float():
            return "bool or float"
        case int(n) if n > 10:
            return f"big {n}"
        case []:
            return "empty"
        case [single]:
            return f"single {single}"
        case ["go", ("north" | "south") as way, *_]:
            return f"go {way}"
        case [first, *middle, [inner, _]]:
            return f"{first} {middle} {inner}"
        case {"kind": "a", "size": int(size), **rest}:
            return f"a {size} {rest}"
        case {}:
            return "mapping"
        case Point(0, y=0):
            return "origin"
        case Point(x, y) if x == y:
            return "diagonal"
        case Point(z=_):
            return "never"
        case str(text):
            return f"text {text}"
    return "nothing"


for value in (
    None,
    True,
    False,
    1,
    -1.0,
    100,
    11,
    3.5,
    (),
    range(1),
    "x",
    ["go", "south", 1],
    (1, 2, 3, (4, 5)),
    [1, 2],
):
    print(describe(value))
for value in ({"kind": "a", "size": 1, 2: 3}, {"kind": "a"}, Point(0, 0), Point(2, 2), Point(1, 2), {1}, iter([1])):
    print(describe(value))
try:
    match Point(1, 2):
        case Point(_, _, _):
            pass
except TypeError:
    print("too many")
for command in ("skip", "stop", "never"):
    match command:
        case "skip":
            continue
        case other:
            break
print(other)
