"""A thread with room for deep recursion. QuickJS uses the C stack, and a thread's default can be 128 KB."""

import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

THREAD_STACK_BYTES = 128 * 1024 * 1024
_resizing = threading.Lock()


class _DeepThread(threading.Thread):
    pass


def on_deep_stack(work: Callable[[], T]) -> T:
    """The caller only waits, so Ctrl-C reaches it even while a script loops for ever."""
    if isinstance(threading.current_thread(), _DeepThread):
        return work()
    results: list[T] = []
    failures: list[BaseException] = []

    def attempt() -> None:
        try:
            results.append(work())
        except BaseException as failure:
            failures.append(failure)

    thread = _DeepThread(target=attempt, name="apps-script", daemon=True)
    with _resizing:
        usual = threading.stack_size(THREAD_STACK_BYTES)
        try:
            thread.start()
        finally:
            threading.stack_size(usual)
    thread.join()
    if failures:
        raise failures.pop()
    return results[0]
