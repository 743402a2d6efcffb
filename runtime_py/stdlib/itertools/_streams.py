"""Iterators that read their input no further than they must."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Self

from runtime_py.native import kernel

_END: Any = object()


class count:
    def __init__(self, start: Any = 0, step: Any = 1) -> None:
        for number in (start, step):
            if not hasattr(number, "__float__") and not hasattr(number, "__index__"):
                raise TypeError("a number is required")
        self._next = start
        self._step = step

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        value = self._next
        self._next = value + self._step
        return value

    def __repr__(self) -> str:
        is_default = isinstance(self._step, int) and self._step == 1
        return f"count({self._next!r})" if is_default else f"count({self._next!r}, {self._step!r})"


class repeat:
    def __init__(self, object: Any, times: int = _END) -> None:
        self._object = object
        self._left = -1 if times is _END else max(kernel.index(times), 0)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        if self._left == 0:
            raise StopIteration
        if self._left > 0:
            self._left -= 1
        return self._object

    def __repr__(self) -> str:
        return f"repeat({self._object!r})" if self._left < 0 else f"repeat({self._object!r}, {self._left})"


@kernel.itertools_class
def cycle(iterable: Iterable[Any], /) -> Iterator[Any]:
    def run(source: Iterator[Any]) -> Iterator[Any]:
        seen = []
        for item in source:
            seen.append(item)
            yield item
        while seen:
            for item in seen:
                yield item

    return run(iter(iterable))


def _from_iterable(iterable: Iterable[Iterable[Any]], /) -> Iterator[Any]:
    return (item for part in iterable for item in part)


@kernel.itertools_class
def chain(*iterables: Iterable[Any]) -> Iterator[Any]:
    return _from_iterable(iterables)


chain.from_iterable = kernel.builtin_function(lambda iterable: kernel.retyped(_from_iterable(iterable), chain))  # type: ignore[attr-defined]


@kernel.itertools_class
def accumulate(iterable: Iterable[Any], func: Any = None, *, initial: Any = None) -> Iterator[Any]:
    def run(source: Iterator[Any]) -> Iterator[Any]:
        total = next(source, _END) if initial is None else initial
        if total is not _END:
            yield total
            for item in source:
                total = total + item if func is None else func(total, item)
                yield total

    return run(iter(iterable))


@kernel.itertools_class
def compress(data: Iterable[Any], selectors: Iterable[object]) -> Iterator[Any]:
    return (item for item, selected in zip(data, selectors, strict=False) if selected)


@kernel.itertools_class
def filterfalse(function: Any, iterable: Iterable[Any], /) -> Iterator[Any]:
    return filter(lambda item: not (item if function is None else function(item)), iterable)


@kernel.itertools_class
def starmap(function: Callable[..., Any], iterable: Iterable[Any], /) -> Iterator[Any]:
    return (function(*args) for args in iterable)


@kernel.itertools_class
def dropwhile(predicate: Callable[[Any], object], iterable: Iterable[Any], /) -> Iterator[Any]:
    dropping = True

    def keeps(item: object) -> bool:
        nonlocal dropping
        dropping = dropping and bool(predicate(item))
        return not dropping

    return filter(keeps, iterable)


@kernel.itertools_class
def takewhile(predicate: Callable[[Any], object], iterable: Iterable[Any], /) -> Iterator[Any]:
    def run(source: Iterator[Any]) -> Iterator[Any]:
        for item in source:
            if not predicate(item):
                return
            yield item

    return run(iter(iterable))


@kernel.itertools_class
def pairwise(iterable: Iterable[Any], /) -> Iterator[tuple[Any, Any]]:
    def run(source: Iterator[Any]) -> Iterator[tuple[Any, Any]]:
        previous = _END
        for item in source:
            if previous is not _END:
                yield previous, item
            previous = item

    return run(iter(iterable))


@kernel.itertools_class
def islice(iterable: Iterable[Any], /, *bounds: Any) -> Iterator[Any]:
    if not 1 <= len(bounds) <= 3:
        raise TypeError(f"islice expected 2 to 4 arguments, got {len(bounds) + 1}")
    start, stop, step = (None, bounds[0], None) if len(bounds) == 1 else (*bounds, None)[:3]
    allowed = "must be None or an integer: 0 <= x <= sys.maxsize."
    last = _bound(stop, -1, 0, "Stop argument for islice() " + allowed)
    first = _bound(start, 0, 0, "Indices for islice() " + allowed)
    stride = _bound(step, 1, 1, "Step for islice() must be a positive integer or None.")
    return _slice(iter(iterable), first, last if last < 0 else max(first, last), stride)


def _bound(value: Any, default: int, least: int, problem: str) -> int:
    if value is None:
        return default
    if not hasattr(value, "__index__") or kernel.index(value) < least:
        raise ValueError(problem)
    return kernel.index(value)


def _slice(source: Iterator[Any], wanted: int, stop: int, step: int) -> Iterator[Any]:
    if stop == 0:
        return
    for position, item in enumerate(source):
        if position == wanted:
            yield item
            wanted += step
        if position + 1 == stop:
            return


@kernel.itertools_class
def zip_longest(*iterables: Iterable[Any], fillvalue: object = None) -> Iterator[tuple[Any, ...]]:
    def run(sources: list[Any]) -> Iterator[tuple[Any, ...]]:
        active = len(sources)
        while active:
            row = []
            for position in range(len(sources)):
                item = fillvalue if sources[position] is None else next(sources[position], _END)
                if item is _END:
                    sources[position], item = None, fillvalue
                    active -= 1
                    if not active:
                        return
                row.append(item)
            yield tuple(row)

    return run([iter(each) for each in iterables])


class groupby:
    def __init__(self, iterable: Iterable[Any], key: Callable[[Any], object] | None = None) -> None:
        self._source = iter(iterable)
        self._key_of = key
        # The item that was read and not yet given out, its key, and the key of the current group.
        self._item = self._key = self._group_key = _END
        self._groups = 0

    def _read(self) -> bool:
        self._item = next(self._source, _END)
        if self._item is _END:
            return False
        self._key = self._item if self._key_of is None else self._key_of(self._item)
        return True

    def _is_in_group(self) -> Any:
        return self._group_key is self._key or (self._group_key is not _END and self._group_key == self._key)

    def _members(self, group: int) -> Iterator[Any]:
        while group == self._groups and (self._item is not _END or self._read()) and self._is_in_group():
            item, self._item = self._item, _END
            yield item

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> tuple[Any, Iterator[Any]]:
        self._groups += 1
        while self._item is _END or self._is_in_group():
            if not self._read():
                raise StopIteration
        self._group_key = self._key
        return self._key, self._members(self._groups)


def tee(iterable: Iterable[Any], n: int = 2, /) -> tuple[Iterator[Any], ...]:
    if n < 0:
        raise ValueError("n must be >= 0")
    source = iter(iterable)

    def follow(link: list[Any]) -> Iterator[Any]:
        # A link is empty until its item is read, and then holds the item and the next link.
        while link or (item := next(source, _END)) is not _END:
            if not link:
                link += [item, []]
            item, link = link
            yield item

    start: list[Any] = []
    return tuple([follow(start) for _ in range(n)])
