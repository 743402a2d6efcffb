"""Generators and comprehensions over sensor readings."""


def readings(count):
    seed = 3
    for _ in range(count):
        seed = seed * 48271 % 2147483647
        yield seed % 1000


def within(values, low, high):
    for value in values:
        if value >= low and value <= high:
            yield value


def batches(values, size):
    batch = []
    for value in values:
        batch.append(value)
        if len(batch) == size:
            yield batch
            batch = []
    if batch:
        yield batch


def main():
    raw = list(readings(40_000))
    valid = list(within(raw, 50, 950))
    groups = list(batches(valid, 12))
    spreads = [max(group) - min(group) for group in groups]
    energy = sum(value * value for group in groups for value in group if value % 2 == 0)
    rises = sum(1 for i in range(1, len(spreads)) if spreads[i] > spreads[i - 1])
    alarms = [index for index in range(len(groups)) if any(value > 945 for value in groups[index])]
    firsts = {index: groups[index][0] for index in alarms}
    return f"{len(groups)} {energy} {rises} {len(alarms)} {sum(firsts.values())}"
