class Quantity:
    def __init__(self, trail):
        self.trail = trail

    def __radd__(self, other):
        return Quantity([other, *self.trail])

    def __iadd__(self, other):
        self.trail.append(other)
        return self

    def __rmul__(self, other):
        return 3

    def __truediv__(self, other):
        return "divided"


class Sloppy(float):
    def __eq__(self, other):
        return True


def total_of(values):
    total = 0.0
    for value in values:
        total += value
    return total


def scaled(values):
    for value in values:
        product = 0.5 * value
        third = product / 3 - -1e999 * 0.0 if value == "never" else 0
        ratio = value / 2
        yield product, product * 2 + 1, third, ratio, -0.0 - product * 0


def unbound(values):
    for value in values:
        total += value / 1
    return total


def attempt(f, values):
    try:
        return repr(f(values))
    except Exception as error:
        return type(error).__name__


print(total_of([1, 2.5, True, 2**70]), total_of([]), total_of([Sloppy(1)]), total_of([1, Quantity([]), 2, 0.5]).trail)
print(list(scaled([1, 0, -0.0, 7.25, 2**60, Quantity([])])))
for values in ([None], ["1"], [[]], [10**400]):
    print(attempt(total_of, values), attempt(unbound, values), attempt(lambda each: list(scaled(each)), values))
print([attempt(lambda n: 1.0 / n / n + 1, n) for n in (0, 0.0, -0.0, False, 4)], unbound.__name__, attempt(unbound, []))
print(Sloppy(1) == 2, Sloppy(1) != 2)
