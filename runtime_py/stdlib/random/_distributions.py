"""Real-valued distributions. Each draws on `random()` in the order that CPython does, so seeded runs agree."""

import math


class Distributions:
    gauss_next: float | None = None

    def random(self) -> float:
        raise NotImplementedError

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def triangular(self, low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
        draw = self.random()
        if mode is not None and high == low:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if draw > peak:
            return high + (low - high) * math.sqrt((1.0 - draw) * (1.0 - peak))
        return low + (high - low) * math.sqrt(draw * peak)

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        # Box and Muller's method makes two at a time.
        deviation, self.gauss_next = self.gauss_next, None
        if deviation is None:
            angle = self.random() * math.tau
            radius = math.sqrt(-2.0 * math.log(1.0 - self.random()))
            deviation, self.gauss_next = math.cos(angle) * radius, math.sin(angle) * radius
        return mu + deviation * sigma

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        # Kinderman and Monahan's ratio of uniforms; the constant is the square root of 8 / e.
        while True:
            above = 1.7155277699214135 * (self.random() - 0.5)
            below = 1.0 - self.random()
            deviation = above / below
            if deviation * deviation / 4.0 <= -math.log(below):
                return mu + deviation * sigma

    def lognormvariate(self, mu: float, sigma: float) -> float:
        return math.exp(self.normalvariate(mu, sigma))

    def expovariate(self, lambd: float) -> float:
        return -math.log(1.0 - self.random()) / lambd

    def paretovariate(self, alpha: float) -> float:
        return math.pow(1.0 - self.random(), -1.0 / alpha)

    def weibullvariate(self, alpha: float, beta: float) -> float:
        return alpha * math.pow(self.expovariate(1.0), 1.0 / beta)

    def betavariate(self, alpha: float, beta: float) -> float:
        share = self.gammavariate(alpha, 1.0)
        return share / (share + self.gammavariate(beta, 1.0)) if share else 0.0

    def gammavariate(self, alpha: float, beta: float) -> float:
        if alpha <= 0 or beta <= 0:
            raise ValueError("gammavariate: alpha and beta must be > 0.0")
        if alpha == 1:
            return self.expovariate(1.0) * beta
        return (self._cheng_gamma(alpha) if alpha > 1 else self._ahrens_dieter_gamma(alpha)) * beta

    def _cheng_gamma(self, shape: float) -> float:
        spread = math.sqrt(2.0 * shape - 1.0)
        while True:
            first = self.random()
            if 1e-7 < first < 0.9999999:
                product = first * first * (1.0 - self.random())
                logit = math.log(first / (1.0 - first)) / spread
                candidate = shape * math.exp(logit)
                if shape - math.log(4.0) + (shape + spread) * logit - candidate >= math.log(product):
                    return candidate

    def _ahrens_dieter_gamma(self, shape: float) -> float:
        bound = (math.e + shape) / math.e
        while True:
            point = bound * self.random()
            candidate = math.pow(point, 1.0 / shape) if point <= 1 else -math.log((bound - point) / shape)
            if self.random() <= (math.exp(-candidate) if point <= 1 else math.pow(candidate, shape - 1.0)):
                return candidate
