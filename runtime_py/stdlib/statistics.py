"""Averages and spreads. Sums are exact, and only the result is rounded."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple


class StatisticsError(ValueError):
    pass


class LinearRegression(NamedTuple):
    slope: float
    intercept: float


def mean(data: Iterable[Any]) -> Any:
    values = _at_least(1, data, "mean requires at least one data point")
    if not _all_finite(values):
        return _sum_of_non_finite(values)
    numerators, denominator = _over_one_denominator(values)
    return _ratio(sum(numerators), denominator * len(values), _result_type(values))


def fmean(data: Iterable[float], weights: Iterable[float] | None = None) -> float:
    values = list(data)
    if weights is None:
        return math.fsum(_at_least(1, values, "fmean requires at least one data point")) / len(values)
    weights = list(weights)
    if len(weights) != len(values):
        raise StatisticsError("data and weights must be the same length")
    if not math.fsum(weights):
        raise StatisticsError("sum of weights must be non-zero")
    return _dot(values, weights) / math.fsum(weights)


def geometric_mean(data: Iterable[float]) -> float:
    values = list(data)
    if not values or any(value <= 0 for value in values):
        raise StatisticsError("geometric mean requires a non-empty dataset containing positive numbers")
    return math.exp(fmean([math.log(value) for value in values]))


def harmonic_mean(data: Iterable[Any], weights: Iterable[Any] | None = None) -> Any:
    values = _at_least(1, data, "harmonic_mean requires at least one data point")
    shares = [1] * len(values) if weights is None else list(weights)
    if len(shares) != len(values):
        raise StatisticsError("Number of weights does not match data size")
    if any(number < 0 for number in values + shares):
        raise StatisticsError("harmonic mean does not support negative values")
    if len(values) == 1 and weights is None:
        return values[0]
    pairs = list(zip(shares, values, strict=True))
    if any(share and not value for share, value in pairs):
        return 0
    reciprocals = [share / value if share else 0 for share, value in pairs]
    numerators, denominator = _over_one_denominator(reciprocals)
    if sum(numerators) <= 0:
        raise StatisticsError("Weighted sum must be positive")
    share_numerators, share_denominator = _over_one_denominator(shares)
    return _ratio(sum(share_numerators) * denominator, sum(numerators) * share_denominator, _result_type(reciprocals))


def median(data: Iterable[Any]) -> Any:
    values = _in_order(data)
    middle = len(values) // 2
    return values[middle] if len(values) % 2 else (values[middle - 1] + values[middle]) / 2


def median_low(data: Iterable[Any]) -> Any:
    values = _in_order(data)
    return values[(len(values) - 1) // 2]


def median_high(data: Iterable[Any]) -> Any:
    values = _in_order(data)
    return values[len(values) // 2]


def mode(data: Iterable[Any]) -> Any:
    return _at_least(1, multimode(data), "no mode for empty data")[0]


def multimode(data: Iterable[Any]) -> list[Any]:
    counts: dict[Any, int] = {}
    for value in data:
        counts[value] = counts.get(value, 0) + 1
    most = max(counts.values(), default=0)
    return [value for value, count in counts.items() if count == most]


def quantiles(data: Iterable[Any], *, n: int = 4, method: str = "exclusive") -> list[Any]:
    if n < 1:
        raise StatisticsError("n must be at least 1")
    values = sorted(_at_least(2, data, "must have at least two data points"))
    if method not in ("inclusive", "exclusive"):
        raise ValueError(f"Unknown method: {method!r}")
    cuts = []
    for cut in range(1, n):
        # Where the cut falls among the indexes, in n-ths.
        place = cut * (len(values) - 1) if method == "inclusive" else cut * (len(values) + 1) - n
        below = max(0, min(place // n, len(values) - 2))
        past = place - below * n
        cuts.append((values[below] * (n - past) + values[below + 1] * past) / n)
    return cuts


def variance(data: Iterable[Any], xbar: Any = None) -> Any:
    return _ratio(*_spread(_at_least(2, data, "variance requires at least two data points"), xbar, 1))


def pvariance(data: Iterable[Any], mu: Any = None) -> Any:
    return _ratio(*_spread(_at_least(1, data, "pvariance requires at least one data point"), mu, 0))


def stdev(data: Iterable[Any], xbar: Any = None) -> Any:
    return _root(*_spread(_at_least(2, data, "stdev requires at least two data points"), xbar, 1))


def pstdev(data: Iterable[Any], mu: Any = None) -> Any:
    return _root(*_spread(_at_least(1, data, "pstdev requires at least one data point"), mu, 0))


def covariance(x: Sequence[float], y: Sequence[float], /) -> float:
    return _dot(*_deviations(x, y, "covariance")) / (len(x) - 1)


def correlation(x: Sequence[float], y: Sequence[float], /) -> float:
    dx, dy = _deviations(x, y, "correlation")
    scale = math.sqrt(_dot(dx, dx) * _dot(dy, dy))
    if not scale:
        raise StatisticsError("at least one of the inputs is constant")
    return _dot(dx, dy) / scale


def linear_regression(x: Sequence[float], y: Sequence[float], /, *, proportional: bool = False) -> LinearRegression:
    deviations = _deviations(x, y, "linear regression")
    dx, dy = (x, y) if proportional else deviations
    if not _dot(dx, dx):
        raise StatisticsError("x is constant")
    slope = _dot(dx, dy) / _dot(dx, dx)
    return LinearRegression(slope, 0.0 if proportional else fmean(y) - slope * fmean(x))


def _at_least(count: int, data: Iterable[Any], complaint: str) -> list[Any]:
    values = list(data)
    if len(values) < count:
        raise StatisticsError(complaint)
    return values


def _in_order(data: Iterable[Any]) -> list[Any]:
    return sorted(_at_least(1, data, "no median for empty data"))


def _dot(x: Sequence[float], y: Sequence[float]) -> float:
    return math.fsum([a * b for a, b in zip(x, y, strict=True)])


def _deviations(x: Sequence[float], y: Sequence[float], measure: str) -> tuple[list[float], list[float]]:
    if len(x) != len(y):
        raise StatisticsError(f"{measure} requires that both inputs have same number of data points")
    _at_least(2, x, f"{measure} requires at least two data points")
    x_mean, y_mean = fmean(x), fmean(y)
    return [a - x_mean for a in x], [b - y_mean for b in y]


def _all_finite(values: list[Any]) -> bool:
    return all(isinstance(value, int) or math.isfinite(value) for value in values)


def _sum_of_non_finite(values: list[Any]) -> Any:
    return sum([value for value in values if not math.isfinite(value)])


def _result_type(values: list[Any]) -> Any:
    kinds = {type(value) for value in values if not isinstance(value, int)}
    if len(kinds) == 2 and float in kinds and any(hasattr(kind, "limit_denominator") for kind in kinds):
        return float
    if len(kinds) > 1:
        raise TypeError("don't know how to coerce " + " and ".join(sorted([kind.__name__ for kind in kinds])))
    return kinds.pop() if kinds else int


def _over_one_denominator(values: list[Any]) -> tuple[list[int], int]:
    ratios = [value.as_integer_ratio() for value in values]
    common = 1
    for denominator in {denominator for _, denominator in ratios}:
        common *= denominator // math.gcd(common, denominator)
    return [numerator * (common // denominator) for numerator, denominator in ratios], common


def _spread(values: list[Any], centre: Any, lost_degrees: int) -> tuple[Any, int, Any]:
    """The variance as a numerator and a denominator, and the type to give it."""
    if not _all_finite(values):
        return _sum_of_non_finite(values), 1, float
    count = len(values)
    if centre is not None:
        squares = [(value - centre) * (value - centre) for value in values]
        numerators, denominator = _over_one_denominator(squares)
        return sum(numerators), denominator * (count - lost_degrees), _result_type(squares)
    numerators, denominator = _over_one_denominator(values)
    squared = count * sum([numerator * numerator for numerator in numerators]) - sum(numerators) ** 2
    return squared, denominator * denominator * count * (count - lost_degrees), _result_type(values)


def _ratio(numerator: int, denominator: int, kind: Any) -> Any:
    if kind is int and numerator % denominator == 0:
        return numerator // denominator
    return numerator / denominator if kind in (int, float) else kind(numerator) / kind(denominator)


def _root(numerator: int, denominator: int, kind: Any) -> Any:
    """The square root of a ratio, correctly rounded: a Decimal for Decimals, and otherwise a float."""
    if hasattr(kind, "sqrt"):
        return _decimal_root(numerator, denominator, kind)
    # A root with bits to spare, made odd if it is inexact, rounds as the true one does.
    shift = max(0, (denominator.bit_length() - numerator.bit_length()) // 2 + 60)
    root = math.isqrt((numerator << 2 * shift) // denominator)
    return (root | (root * root * denominator != numerator << 2 * shift)) / (1 << shift)


def _decimal_root(numerator: int, denominator: int, kind: Any) -> Any:
    if not numerator:
        return kind("0.0")
    # The quotient was rounded before its root was taken, so a neighbour may be nearer.
    root = _ratio(numerator, denominator, kind).sqrt()
    for direction, neighbour in ((1, root.next_plus()), (-1, root.next_minus())):
        ends, scale = _over_one_denominator([root, neighbour])
        if direction * (numerator * 4 * scale * scale - sum(ends) ** 2 * denominator) > 0:
            return neighbour
    return root


class NormalDist:
    def __init__(self, mu: float = 0.0, sigma: float = 1.0) -> None:
        if sigma < 0:
            raise StatisticsError("sigma must be non-negative")
        self.mean = self.median = self.mode = float(mu)
        self.stdev = float(sigma)
        self.variance = self.stdev * self.stdev

    @classmethod
    def from_samples(cls, data: Iterable[float]) -> "NormalDist":
        values = list(data)
        return cls(mean(values), stdev(values))

    def pdf(self, x: float) -> float:
        distance = self._distance(x, "pdf")
        return math.exp(distance * distance / (-2 * self.variance)) / math.sqrt(math.tau * self.variance)

    def cdf(self, x: float) -> float:
        return (1 + math.erf(self._distance(x, "cdf") / (self.stdev * math.sqrt(2)))) / 2

    def zscore(self, x: float) -> float:
        return self._distance(x, "zscore") / self.stdev

    def _distance(self, x: float, method: str) -> float:
        if not self.stdev:
            raise StatisticsError(f"{method}() not defined when sigma is zero")
        return x - self.mean

    def __add__(self, other: "NormalDist | float") -> "NormalDist":
        if isinstance(other, NormalDist):
            return NormalDist(self.mean + other.mean, math.hypot(self.stdev, other.stdev))
        return NormalDist(self.mean + other, self.stdev)

    def __mul__(self, factor: float) -> "NormalDist":
        return NormalDist(self.mean * factor, self.stdev * abs(factor))

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, divisor: float) -> "NormalDist":
        return NormalDist(self.mean / divisor, self.stdev / abs(divisor))

    def __neg__(self) -> "NormalDist":
        return self * -1

    def __sub__(self, other: "NormalDist | float") -> "NormalDist":
        return self + -other

    def __rsub__(self, other: float) -> "NormalDist":
        return -(self - other)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, NormalDist) and (self.mean, self.stdev) == (other.mean, other.stdev)

    def __hash__(self) -> int:
        return hash((self.mean, self.stdev))

    def __repr__(self) -> str:
        return f"{type(self).__name__}(mu={self.mean!r}, sigma={self.stdev!r})"
