"""The numeric tower, for `isinstance` and `register`. Its classes supply no methods to inherit."""

from abc import ABCMeta

from runtime_py.native import kernel
from runtime_py.stdlib._structural import by_names


class Number(metaclass=ABCMeta):  # noqa: B024
    __subclasshook__ = by_names("int float complex Fraction Decimal")


class Complex(Number):
    __subclasshook__ = by_names("int float complex Fraction")

    def __init_subclass__(cls) -> None:
        if cls.__module__ != "numbers":
            kernel.unsupported("inheriting from a class of `numbers` other than Number")


class Real(Complex):
    __subclasshook__ = by_names("int float Fraction")


class Rational(Real):
    __subclasshook__ = by_names("int Fraction")


class Integral(Rational):
    __subclasshook__ = by_names("int")
