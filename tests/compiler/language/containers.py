def attempt(f):
    try:
        return f()
    except Exception as error:
        return type(error).__name__


d = {1: "int", "1": "str", (1, "a"): "tuple", None: "none", 2.5: "float", 2**70: "big", frozenset([1]): "frozen"}
d[1.0], d[True], d[(1.0, "a")], d[float(2**70)] = "one", "true", "equal", "big float"
print(d, {True: 1, 1: 2, 1.0: 3}, {0.0: 1, False: 2, -0.0: 3}, d.pop((True, "a")), d[frozenset([1.0])], {-1: 0}[-1.0])
print(attempt(lambda: {[]: 1}), attempt(lambda: d[{}]), attempt(lambda: ([],) in d), attempt(lambda: d.get(set())))
nan = float("nan")
print(
    nan in [nan], nan == nan, [nan] == [nan], len({nan, nan}), float("nan") in {nan}, hash(-1), hash(2.0), hash(2**61)
)

d = dict(a=1, b=2)
keys, values, items = d.keys(), d.values(), d.items()
d["c"] = 3
print(keys, values, items, len(keys), 3 in values, ("a", 1) in items, list(reversed(items)), keys == {"a", "b", "c"})
print(
    sorted(keys - {"a"}),
    sorted(keys & ["a", "z"]),
    sorted({"z"} | keys),
    sorted(items ^ {("a", 1)}),
    keys.isdisjoint("xy"),
)


def grow():
    for key in d:
        d[key * 2] = 0


def shrink():
    s = {1, 2}
    for item in s:
        s.discard(item)


print(attempt(grow), attempt(shrink))
for key in d:
    d[key] = "changed"
d |= [("z", 0)]
print(
    d,
    d.popitem(),
    d.setdefault("q"),
    dict.fromkeys("ab", 0),
    dict([(1, 2)], x=3),
    attempt(lambda: d | []),
    d != d.copy(),
)

items = [1, 2, 3, 4]
for item in items:
    if item % 2:
        items.remove(item)
for item in items:
    if len(items) < 5:
        items.append(item)
items[1:2] = "abc"
del items[::3]
items[::2] = (0, 0)
items.insert(-100, "first")
items *= 2
items.extend(items)
print(
    items,
    attempt(lambda: items.pop(99)),
    items.index(0, 2),
    attempt(lambda: items.__setitem__(slice(None, None, 2), [])),
)
print(
    attempt(lambda: items[1.0]),
    attempt(lambda: items["0"]),
    items[True],
    items[-(2**70) : 2],
    attempt(lambda: items[2**70]),
)
cycle = [1]
cycle += [cycle, {"self": cycle}]
print(
    cycle,
    (1,),
    (),
    [()] * 2,
    [1, 2] < [1, 2, 0],
    (1, "a") < (2, 0),
    attempt(lambda: (1, "a") < (1, 0)),
    attempt(lambda: [] < ()),
)

r = range(10, 0, -3)
print(
    r,
    list(r),
    len(r),
    r[-1],
    r[1:],
    r[::-1],
    7 in r,
    7.0 in r,
    r.index(4),
    r == range(10, -1, -3),
    bool(range(0)),
    r.step,
)
print(
    attempt(lambda: range(1.5)),
    attempt(lambda: range(1, 2, 0)),
    list(reversed(r)),
    {range(0): 1}[range(2, 2)],
    slice(1, 9).indices(4),
)
for i in range(3):
    i += 10
print(i, [i for i in range(True, 6, 2)], [i for i in range(3, -1, -1)])

a, b = {1, 2, 3}, frozenset([3, 4])
print(
    sorted(a | b),
    type(b | a).__name__,
    a - b,
    a & b,
    a > {1},
    a <= a,
    a == frozenset(a),
    {b: 1}[frozenset([4, 3])],
    set(),
    frozenset(),
)
a ^= {1, 9}
a.difference_update([9], [2])
print(
    a,
    attempt(lambda: a | [1]),
    a.union([3]),
    {3, 4} in {b},
    attempt(lambda: a.remove(0)),
    a.issubset(range(5)),
    a.pop(),
    a,
)

words = ["b", "A", "a", "B", "\U0001f600", "\uff5e"]
print(
    sorted(words),
    sorted(words, key=len, reverse=True),
    max(words),
    sorted([3, nan, 1, 2]),
    sorted([True, 0, 2.5, -(2**64)]),
)
big = [(i * 7919 % 101, i) for i in range(300)]
print(
    sorted(big, key=lambda pair: pair[0], reverse=True)[:4],
    sorted(big)[-2:],
    attempt(lambda: sorted([1, "a"])),
    min([], default=None),
)
(a, b), [c, *rest], last = "xy", range(3), None
a, b = b, a
x = y = []
x.append(1)
print(a, b, c, rest, y, [*"ab", *range(2)], {**{"a": 1}, "a": 2}, attempt(lambda: [a for a, b in [(1, 2, 3)]]))
