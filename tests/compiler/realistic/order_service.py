"""Order management, in layers."""

from __future__ import annotations

import logging
import sys
import uuid
import warnings
from abc import ABC, abstractmethod
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from decimal import Decimal
from enum import Enum, auto, unique
from functools import singledispatchmethod
from http import HTTPStatus
from typing import ClassVar, Final, Generic, Iterator, NewType, Optional, Protocol, TypeVar, get_type_hints

handler = logging.StreamHandler(sys.stdout)
handler.setFormatter(logging.Formatter("%(levelname)-7s %(module)s.%(funcName)s: %(message)s"))
logger: Final = logging.Logger("orders", logging.INFO)
logger.addHandler(handler)
OrderId = NewType("OrderId", uuid.UUID)


class DomainError(Exception):
    status: ClassVar[HTTPStatus] = HTTPStatus.BAD_REQUEST


class NotFound(DomainError, LookupError):
    status = HTTPStatus.NOT_FOUND


@unique
class Status(Enum):
    DRAFT = auto()
    PAID = auto()


@dataclass(frozen=True, slots=True)
class Line:
    sku: str
    price: Decimal
    quantity: int = 1


@dataclass(kw_only=True)
class Order:
    id: OrderId
    lines: list[Line] = field(default_factory=list)
    status: Status = Status.DRAFT
    parent: Optional[Order] = None

    @property
    def total(self) -> Decimal:
        return sum((line.price * line.quantity for line in self.lines), start=Decimal())

    def validate(self) -> None:
        errors = [ValueError(f"{line.sku}: quantity") for line in self.lines if line.quantity < 1]
        errors += [TypeError(f"{line.sku}: price") for line in self.lines if not isinstance(line.price, Decimal)]
        if errors:
            raise ExceptionGroup("invalid order", errors)


class HasId(Protocol):
    id: OrderId


T = TypeVar("T", bound=HasId)


class Repository(ABC, Generic[T]):
    @abstractmethod
    def get(self, key: OrderId) -> T: ...

    def find(self, key: OrderId) -> T:
        warnings.warn("use get()", DeprecationWarning, stacklevel=2)
        return self.get(key)


class InMemoryOrders(Repository[Order]):
    def __init__(self) -> None:
        self.__rows: dict[OrderId, Order] = {}

    def add(self, order: Order) -> None:
        self.__rows[order.id] = order

    def get(self, key: OrderId) -> Order:
        try:
            return self.__rows[key]
        except KeyError as exc:
            raise NotFound(f"order {key} does not exist") from exc

    @contextmanager
    def transaction(self) -> Iterator[InMemoryOrders]:
        snapshot = deepcopy(self.__rows)
        try:
            yield self
        except Exception:
            self.__rows = snapshot
            logger.warning("rolled back to %d order(s)", len(snapshot))
            raise


@dataclass
class Service:
    orders: InMemoryOrders

    @singledispatchmethod
    def pay(self, what: object) -> None:
        raise NotImplementedError(type(what).__name__)

    @pay.register
    def _(self, what: uuid.UUID) -> None:
        with self.orders.transaction() as orders:
            orders.add(paid := replace(orders.get(OrderId(what)), status=Status.PAID))
            paid.validate()
            logger.info("paid %s", paid.total)


def main() -> None:
    ids = [OrderId(uuid.uuid5(uuid.NAMESPACE_URL, f"order/{n}")) for n in range(3)]
    service = Service(InMemoryOrders())
    service.orders.add(Order(id=ids[0], lines=[Line("A", Decimal("9.99"), 3)]))
    service.orders.add(Order(id=ids[1], lines=[Line("B", Decimal(1), 0), Line("C", 2.5)]))
    for key in ids:
        try:
            service.pay(key)
        except* NotFound as group:
            [error] = group.exceptions
            print(error.status.value, error.status.phrase, error, repr(error.__cause__))
        except* (ValueError, TypeError) as group:
            print(group, group.exceptions)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        print(asdict(service.orders.find(ids[1])))
    print([(w.category.__name__, str(w.message)) for w in caught])
    print(get_type_hints(Order))


if __name__ == "__main__":
    main()
