def attempt(f):
    try:
        return f()
    except Exception as error:
        return type(error).__name__


edge = 2**53
print(
    edge - 1,
    edge + 1,
    -edge - 1,
    (edge + 1) - 2,
    edge * edge // edge,
    94906267 * 94906267,
    type(edge).__name__,
    0 * -1,
    -0,
)
print(7 // -2, -7 % 3, 7 % -3, divmod(-edge, 7), 7.5 // -2, -7.5 % 2, 0.0 * -1, 10**30 / 10**10, 1 / 3, (edge + 1) / 1)
print(
    2**-1,
    10**-5,
    2**0.5,
    (-8) ** 3,
    0**0,
    1.1**10,
    pow(3, 200, 1000003),
    pow(3, -1, 7),
    attempt(lambda: 0**-1),
    attempt(lambda: 10.0**400),
)
print(
    1 << 64,
    -1 >> 70,
    ~edge,
    0xFFFFFFFF & -2,
    2**40 | 1,
    -(2**40) ^ 5,
    True & False,
    True + True,
    -True,
    attempt(lambda: 1 << -1),
)
print(
    edge + 1 == float(edge),
    edge + 1 > float(edge),
    1 == 1.0,
    10**400 > 1e308,
    attempt(lambda: 10**400 * 1.0),
    int(1e22),
    int(-0.9),
)
print(
    1e16, 1e15, 1.5e-5, 0.0001, 123456789.123456789, 1e100, -1e-100, 1e308 * 10, 5e-324, float("-inf"), 0.1 + 0.2, 100.0
)
print(
    [int(text) for text in (" 12 ", "-0", "+1_000", "007", "١٢٣", "9" * 20)],
    int("ff", 16),
    int("0b11", 0),
    int("z", 36),
    int(True),
)
print(
    [attempt(lambda: int(text)) for text in ("", "1.0", "1__0", "_1", "0x1", "1 2", "1e3", "--1", None, [])],
    attempt(lambda: int("01", 0)),
)
print(
    [
        attempt(lambda: float(text))
        for text in (" 1_0.5 ", ".5", "5.", "1e-3", "-Infinity", "nan", "", "0x1", "1e", "1_", None)
    ]
)
print(
    round(0.5),
    round(1.5),
    round(-2.5),
    round(2.675, 2),
    round(1250, -2),
    round(1e17, -16),
    round(-0.04, 1),
    round(7),
    round(5.0, 0),
)
print(
    (255).bit_length(),
    (-5).bit_count(),
    (0.75).as_integer_ratio(),
    (2.0).is_integer(),
    hex(-255),
    bin(5),
    oct(8),
    abs(-edge),
    (3).real,
)
print(
    [
        attempt(f)
        for f in (
            lambda: 1 / 0,
            lambda: 1 // 0,
            lambda: 1 % 0.0,
            lambda: int(float("nan")),
            lambda: round(float("inf")),
        )
    ]
)
print(
    sum([0.1] * 3),
    sum([1, 2.0]),
    min(1, 1.0),
    max(True, 1),
    bool(0.0),
    bool(float("nan")),
    bool(edge * 2),
    1 if -0.0 else 2,
)
print(
    attempt(lambda: "1" + 1),
    attempt(lambda: None + 1),
    attempt(lambda: 1 < "2"),
    attempt(lambda: -"a"),
    attempt(lambda: 1.0 & 1),
    3 * "ab",
    [1] * True,
)
