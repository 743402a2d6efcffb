// runtime_py/stdlib/math.pyi: the constants, and the functions whose results are exact or rounded once.

// const math.pi
const MATH_PI = new Float(Math.PI);

// const math.tau
const MATH_TAU = new Float(2 * Math.PI);

// const math.e
const MATH_E = new Float(Math.E);

// const math.inf
const MATH_INFINITY = new Float(Infinity);

// const math.nan
const MATH_NAN = new Float(NaN);

function failDomain() {
  failValue("math domain error");
}

function failMathRange() {
  fail(PyOverflowError, "math range error");
}

// Applies `compute` to a real number. Only a NaN may give NaN, and a finite number that gives infinity is an error.
function applyMath(value, compute, failInfinite = failDomain) {
  const x = asNumber(value);
  const result = compute(x);
  if (result - result !== 0 && !isNaN(x)) {
    if (isNaN(result)) failDomain();
    if (isFinite(x)) failInfinite();
  }
  return new Float(result);
}

function isSizeBetween(x, least, most) {
  return Math.abs(x) > least && Math.abs(x) < most;
}

// def math.sqrt(x, /) -> float
function mathSqrt(value) {
  const x = asNumber(value);
  return x < 0 ? failDomain() : new Float(Math.sqrt(x));
}

// def math.floor(x, /)
function mathFloor(value) {
  const method = !(value instanceof Float) && slotsOf(value).m$__floor__;
  return method ? method(value) : wholeToInt(Math.floor(asNumber(value)));
}

// def math.ceil(x, /)
function mathCeiling(value) {
  const method = !(value instanceof Float) && slotsOf(value).m$__ceil__;
  return method ? method(value) : wholeToInt(Math.ceil(asNumber(value)));
}

// def math.trunc(x, /)
function mathTruncate(value) {
  return (slotsOf(value).m$__trunc__ || failType(`type ${typeName(value)} doesn't define __trunc__ method`))(value);
}

// def math.fabs(x, /) -> float
function mathAbsolute(value) {
  return new Float(Math.abs(asNumber(value)));
}

function withSignOf(size, model) {
  return isNegative(model) ? -Math.abs(size) : Math.abs(size);
}

// def math.copysign(x, y, /) -> float
function mathCopySign(size, model) {
  return new Float(withSignOf(asNumber(size), asNumber(model)));
}

// def math.isfinite(x, /) -> bool
function mathIsFinite(value) {
  return isFinite(asNumber(value));
}

// def math.isinf(x, /) -> bool
function mathIsInfinite(value) {
  return Math.abs(asNumber(value)) === Infinity;
}

// def math.isnan(x, /) -> bool
function mathIsNaN(value) {
  return isNaN(asNumber(value));
}

// def math.isclose(a, b, *, rel_tol=..., abs_tol=...) -> bool
function mathIsClose(first, second, relativeTolerance = new Float(1e-9), absoluteTolerance = 0) {
  const [x, y, relative, absolute] = [first, second, relativeTolerance, absoluteTolerance].map(asNumber);
  if (relative < 0 || absolute < 0) failValue("tolerances must be non-negative");
  if (x === y || !isFinite(x) || !isFinite(y)) return x === y;
  const gap = Math.abs(x - y);
  return gap <= Math.abs(relative * x) || gap <= Math.abs(relative * y) || gap <= absolute;
}

// def math.degrees(x, /) -> float
function mathDegrees(value) {
  return new Float(asNumber(value) * (180 / Math.PI));
}

// def math.radians(x, /) -> float
function mathRadians(value) {
  return new Float(asNumber(value) * (Math.PI / 180));
}

// def math.fmod(x, y, /) -> float
function mathModulo(dividend, modulus) {
  const x = asNumber(dividend);
  const y = asNumber(modulus);
  return isNaN(x % y) && !isNaN(x) && !isNaN(y) ? failDomain() : new Float(x % y);
}

// def math.remainder(x, y, /) -> float
function mathRemainder(dividend, modulus) {
  const x = asNumber(dividend);
  const size = Math.abs(asNumber(modulus));
  const below = Math.abs(mathModulo(new Float(x), new Float(size)).value);
  const above = size - below;
  // On a tie the quotient is the even one.
  const nearest = below < above || (below === above && Math.abs(x) % (2 * size) < size) ? below : -above;
  return new Float(isNegative(x) ? -nearest : nearest);
}

// def math.modf(x, /)
function mathSplit(value) {
  const x = asNumber(value);
  const whole = Math.trunc(x);
  return tuple([new Float(withSignOf(x === whole ? 0 : x - whole, x)), new Float(whole)]);
}

// def math.frexp(x, /)
function mathBinaryParts(value) {
  const x = asNumber(value);
  const [fraction, exponent] = x && isFinite(x) ? binaryParts(x) : [x, 0];
  return tuple([new Float(fraction), exponent]);
}

// def math.ldexp(x, i, /) -> float
function mathScale(value, power) {
  const scale = (x) => {
    if (!isInt(unbox(power))) failType("Expected an int as second argument to ldexp.");
    if (!x || !isFinite(x)) return x;
    const [fraction, exponent] = binaryParts(x);
    return scaleByTwo(fraction, Math.max(Math.min(exponent + Number(unbox(power)), 1100), -1100));
  };
  return applyMath(value, scale, failMathRange);
}

// The gap from a finite size to the next float above it.
function lastPlace(size) {
  return size < 4e-308 ? Number.MIN_VALUE : scaleByTwo(1, binaryParts(size)[1] - 53);
}

// def math.ulp(x, /) -> float
function mathLastPlace(value) {
  const size = Math.abs(asNumber(value));
  return new Float(isFinite(size) ? lastPlace(size) : size);
}

// def math.nextafter(x, y, /) -> float
function mathNextAfter(start, target) {
  const x = asNumber(start);
  const y = asNumber(target);
  if (!(x < y || x > y)) return new Float(x === y ? y : NaN);
  if (!isFinite(x)) return new Float(withSignOf(Number.MAX_VALUE, x));
  const size = Math.abs(x);
  if (x === 0 || x < y === x > 0) return new Float(withSignOf(size + lastPlace(size), x || y));
  // Just below a power of two the floats are twice as close.
  return new Float(withSignOf(size - lastPlace(size - lastPlace(size)), x));
}
