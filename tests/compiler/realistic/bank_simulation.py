"""A discrete-event simulation whose processes are generators."""

import heapq
import itertools
import random
import statistics
from collections import Counter, deque
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any


class Impatient(Exception):
    pass


@dataclass(order=True)
class Event:
    time: float
    serial: int = field(default_factory=itertools.count().__next__)
    process: Any = field(default=None, compare=False)
    error: Any = field(default=None, compare=False)


class World:
    def __init__(self, tellers):
        self.now, self.agenda, self.free, self.line = 0.0, [], tellers, deque()

    def schedule(self, process, delay=0, error=None):
        heapq.heappush(self.agenda, Event(self.now + delay, process=process, error=error))

    def run(self):
        while self.agenda:
            event = heapq.heappop(self.agenda)
            self.now, process = event.time, event.process
            if event.error:
                if process not in self.line:
                    continue
                self.line.remove(process)
            try:
                request, amount = process.throw(event.error) if event.error else next(process)
            except StopIteration as stop:
                yield stop.value
            else:
                getattr(self, "on_" + request)(process, amount)

    def on_sleep(self, process, delay):
        self.schedule(process, delay)

    def on_queue(self, process, patience):
        if self.free:
            self.free -= 1
            self.schedule(process)
        else:
            self.line.append(process)
            self.schedule(process, patience, Impatient)

    def release(self):
        if self.line:
            self.schedule(self.line.popleft())
        else:
            self.free += 1


def wait_for_teller(world):
    arrived = world.now
    yield "queue", random.uniform(2, 8)
    return world.now - arrived


def customer(world):
    try:
        waited = yield from wait_for_teller(world)
    except Impatient:
        return "left", None
    task = random.choices(["deposit", "loan", "query"], weights=[6, 1, 3])[0]
    try:
        yield "sleep", max(0.5, random.gauss({"loan": 12}.get(task, 3), 1))
    finally:
        world.release()
    return task, waited


def running_mean():
    total = count = 0
    while True:
        total += yield (total / count if count else None)
        count += 1


for tellers in 1, 2, 3:
    random.seed(2024)
    world = World(tellers)
    for arrival in itertools.accumulate(random.expovariate(1 / 2) for _ in range(60)):
        world.schedule(customer(world), arrival)
    outcomes = list(world.run())
    waits = [wait for _, wait in outcomes if wait is not None]
    with closing(running_mean()) as mean:
        next(mean)
        *_, last = map(mean.send, waits)
    print(f"{tellers=} closed at {world.now:.2f}: mean {last:.3f}, spread {statistics.pstdev(waits):.3f}")
    print("  ", Counter(task for task, _ in outcomes))
