"""Queues for one thread. Nothing else can fill or drain one, so a wait with no timeout would never end."""

import heapq
import time
from collections import deque
from typing import Any

from runtime_py.native import kernel


class Empty(Exception):
    __module__ = "_queue"


class Full(Exception):
    pass


def _wait(block: bool, timeout: float | None) -> None:
    if block:
        if timeout is None:
            kernel.unsupported("waiting for another thread")
        time.sleep(timeout)


class Queue:
    queue: Any

    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize = maxsize
        self.unfinished_tasks = 0
        self._init(maxsize)

    def qsize(self) -> int:
        return self._qsize()

    def empty(self) -> bool:
        return not self._qsize()

    def full(self) -> bool:
        return 0 < self.maxsize <= self._qsize()

    def put(self, item: object, block: bool = True, timeout: float | None = None) -> None:
        if self.full():
            _wait(block, timeout)
            raise Full
        self._put(item)
        self.unfinished_tasks += 1

    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        if self.empty():
            _wait(block, timeout)
            raise Empty
        return self._get()

    def put_nowait(self, item: object) -> None:
        self.put(item, False)

    def get_nowait(self) -> Any:
        return self.get(False)

    def task_done(self) -> None:
        if not self.unfinished_tasks:
            raise ValueError("task_done() called too many times")
        self.unfinished_tasks -= 1

    def join(self) -> None:
        _wait(self.unfinished_tasks > 0, None)

    def __class_getitem__(cls, parameters: object) -> Any:
        return kernel.generic_alias(cls, parameters)

    def _init(self, maxsize: int) -> None:
        self.queue = deque()

    def _qsize(self) -> int:
        return len(self.queue)

    def _put(self, item: object) -> None:
        self.queue.append(item)

    def _get(self) -> Any:
        return self.queue.popleft()


class LifoQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _get(self) -> Any:
        return self.queue.pop()


class PriorityQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _put(self, item: Any) -> None:
        heapq.heappush(self.queue, item)

    def _get(self) -> Any:
        return heapq.heappop(self.queue)
