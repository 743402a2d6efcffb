// runtime_py/stdlib/math.pyi: the error and gamma functions, worked out as logarithms held in pairs.

function logOfPair(x) {
  return pairAdd(pairLog(x.high), pair(x.low / x.high));
}

// The logarithm of the square root of pi.
const LOG_ROOT_PI = { high: 0.5723649429247001, low: 5.132975581353913e-18 };

// For a size up to 2.5: erf(x) = 2/sqrt(pi) * (x - x**3/3 + x**5/(2! 5) - ...).
function errorSeries(size) {
  const square = exactProduct(size, -size);
  let term = pair(size);
  let sum = term;
  for (let n = 1; Math.abs(term.high) > size * 1e-25; n++) {
    term = pairDivide(pairMultiply(term, square), pair(n));
    sum = pairAdd(sum, pairDivide(term, pair(2 * n + 1)));
  }
  return pairMultiply(sum, pair(1.1283791670955126, 1.533545961316588e-17));
}

// From 2.5 on: erfc(x) = exp(-x*x) / sqrt(pi) / (x + (1/2)/(x + (2/2)/(x + ...))).
function errorTail(size) {
  if (size > 28) return 0;
  let fraction = pair(size);
  for (let n = 70; n > 0; n--) fraction = pairAdd(pair(size), pairDivide(pair(n / 2), fraction));
  return roundedExp(pairSubtract(exactProduct(size, -size), pairAdd(LOG_ROOT_PI, logOfPair(fraction))));
}

// def math.erf(x, /) -> float
function mathErf(value) {
  const x = asNumber(value);
  const size = Math.abs(x);
  return new Float(withSignOf(size < 2.5 ? errorSeries(size).high : 1 - errorTail(size), x));
}

// def math.erfc(x, /) -> float
function mathErfc(value) {
  const x = asNumber(value);
  if (x < 0) return new Float(1 - mathErf(new Float(x)).value);
  return new Float(x < 2.5 ? pairSubtract(pair(1), errorSeries(x)).high : errorTail(x));
}

// The logarithm of the size of gamma(x), for x below 1e290 and no pole.
function pairLogGamma(x) {
  if (x < -1e-20) {
    // gamma(x) * gamma(-x) = -pi / (x * sin(pi * x))
    const sine = pairSine(pairMultiply(pair(2 * Math.abs(x - Math.round(x))), HALF_PI), 0);
    const others = pairAdd(pairLogGamma(-x), logOfPair(pairMultiply(pair(-x), sine)));
    return pairSubtract(pairAdd(LOG_ROOT_PI, LOG_ROOT_PI), others);
  }
  // Stirling's series, once gamma(x + 1) = x * gamma(x) has made the argument large enough.
  let z = exactSum(x, 1);
  let factors = pair(1);
  for (; z.high < 40; z = pairAdd(z, pair(1))) factors = pairMultiply(factors, z);
  const w = 1 / (z.high * z.high);
  const small = ((-1 / 360 + (1 / 1260 + (-1 / 1680 + (1 / 1188 - (691 / 360360) * w) * w) * w) * w) * w) / z.high;
  const added = [
    pairMultiply(pairSubtract(z, pair(0.5)), logOfPair(z)),
    pairMultiply(pair(0.5), LOG_OF_TWO),
    LOG_ROOT_PI,
    pairDivide(pair(1), pairMultiply(pair(12), z)),
    pair(small),
  ];
  return [z, logOfPair(factors), pairLog(Math.abs(x))].reduce(pairSubtract, added.reduce(pairAdd));
}

// def math.gamma(x, /) -> float
function mathGamma(value) {
  const compute = (x) => {
    if (x > 172 || isNaN(x)) return x * Infinity;
    if (x === Math.floor(x)) return x > 0 ? Number(mathFactorial(x - 1)) : NaN;
    const size = x < -200 ? 0 : roundedExp(pairLogGamma(x));
    return x < 0 && Math.floor(x) % 2 ? -size : size;
  };
  return applyMath(value, compute, failMathRange);
}

// def math.lgamma(x, /) -> float
function mathLogGamma(value) {
  const compute = (x) => {
    if (!isFinite(x)) return Math.abs(x);
    if (Number.isInteger(x) && x <= 2) return x > 0 ? 0 : NaN;
    return x < 1e290 ? pairLogGamma(x).high : x * (naturalLog(x) - 1);
  };
  return applyMath(value, compute, failMathRange);
}
