"""Executions that overlap. One runs at a time, and after each service call a seeded choice says which goes on."""

import random
import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from .errors import EmulatorError

if TYPE_CHECKING:
    from .world import World


class Interleaving:
    def __init__(self, world: "World", seed: int) -> None:
        self._world = world
        self._random = random.Random(seed)
        self._may_go: dict[int, threading.Semaphore] = {}  # Of each action that has not finished.
        self._waiting: set[int] = set()  # Those that found a lock taken since anything last happened.
        self._current = 0

    def run(self, actions: Sequence[Callable[[], Any]]) -> list[Any]:
        if self._world.interleaving is not None:
            raise EmulatorError("Executions are already being interleaved.")
        results: list[Any] = [None] * len(actions)
        failures: list[BaseException] = []

        def perform(number: int) -> None:
            self._may_go[number].acquire()
            try:
                results[number] = actions[number]()
            except BaseException as failure:
                failures.append(failure)
            del self._may_go[number]
            self._waiting.clear()
            self._hand_over()

        self._may_go = {number: threading.Semaphore(0) for number in range(len(actions))}
        threads = [threading.Thread(target=perform, args=[number], daemon=True) for number in self._may_go]
        self._world.interleaving = self
        try:
            for thread in threads:
                thread.start()
            self._hand_over()
            for thread in threads:
                thread.join()
        finally:
            self._world.interleaving = None
        if failures:
            raise failures[0]
        return results

    def pause(self) -> None:
        """Between two calls of the running execution."""
        self._waiting.clear()
        self._step_aside()

    def wait(self) -> bool:
        """Let another execution go on, which may release a lock. False if all of them are waiting."""
        self._waiting.add(self._current)
        if self._waiting.issuperset(self._may_go):
            return False
        self._step_aside()
        return True

    def _step_aside(self) -> None:
        mine = self._may_go[self._current]
        self._world.turn.release()
        try:
            self._hand_over()
            mine.acquire()
        finally:
            self._world.turn.acquire()

    def _hand_over(self) -> None:
        if ready := [number for number in self._may_go if number not in self._waiting]:
            self._current = self._random.choice(ready)
            self._may_go[self._current].release()
