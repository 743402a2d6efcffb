// Numbers held as the sum of two doubles, `high` being that sum rounded. Engines' exp, log and sin are often a unit in
// the last place out; with these they can be rounded correctly, as CPython's C library all but always does.

function pair(high, low = 0) {
  return { high, low };
}

function exactSum(x, y) {
  const high = x + y;
  const part = high - x;
  return { high, low: x - (high - part) + (y - part) };
}

// The first 26 bits, so that products of halves are exact. It overflows past 1e300.
function upperHalf(x) {
  const spread = x * 134217729;
  return spread - (spread - x);
}

function exactProduct(x, y) {
  const high = x * y;
  const a = upperHalf(x);
  const b = upperHalf(y);
  return { high, low: a * b - high + a * (y - b) + (x - a) * b + (x - a) * (y - b) };
}

function pairAdd(x, y) {
  const sum = exactSum(x.high, y.high);
  return exactSum(sum.high, sum.low + x.low + y.low);
}

function pairSubtract(x, y) {
  return pairAdd(x, pair(-y.high, -y.low));
}

function pairMultiply(x, y) {
  const product = exactProduct(x.high, y.high);
  return exactSum(product.high, product.low + x.high * y.low + x.low * y.high);
}

function pairDivide(x, y) {
  const quotient = x.high / y.high;
  const back = exactProduct(quotient, y.high);
  return exactSum(quotient, (x.high - back.high - back.low + x.low - quotient * y.low) / y.high);
}

function pairRoot(x) {
  const root = Math.sqrt(x.high);
  return root ? exactSum(root, pairSubtract(x, exactProduct(root, root)).high / (2 * root)) : x;
}

// 1 + x/d(1) * (1 + x/d(2) * ...). The later terms are too small to need pairs.
function pairSeries(x, divisorAt) {
  let tail = 1;
  for (let n = 16; n > 4; n--) tail = 1 + (tail * x.high) / divisorAt(n);
  let sum = pair(tail);
  for (let n = 4; n > 0; n--) sum = pairAdd(pair(1), pairDivide(pairMultiply(sum, x), pair(divisorAt(n))));
  return sum;
}

const LOG_OF_TWO = { high: Math.LN2, low: 2.3190468138462996e-17 };

// exp(x) - 1, for x between -0.35 and 0.35.
function pairGrowth(x) {
  return pairMultiply(
    x,
    pairSeries(x, (n) => n + 1)
  );
}

// Takes a pair no larger than about 1000, and gives a number.
function roundedExp(x) {
  const twos = Math.round(x.high / Math.LN2);
  const growth = pairGrowth(pairSubtract(x, pairMultiply(pair(twos), LOG_OF_TWO)));
  return scaleByTwo(pairAdd(pair(1), growth).high, twos);
}

// Takes a positive finite number, and improves the engine's answer by one step of Newton's method.
function pairLog(x) {
  const twos = Math.round(Math.log2(x));
  const near = scaleByTwo(x, -twos);
  const guess = Math.log(near);
  const error = pairSubtract(pair(near - 1), pairGrowth(pair(guess))).high / near;
  return pairAdd(pairMultiply(pair(twos), LOG_OF_TWO), exactSum(guess, error));
}

// `estimate` is the engine's x ** y, for finite x and y.
function roundedPower(x, y, estimate) {
  const size = Math.abs(estimate);
  if (size < 1e-307 || size > 1e308 || size === 1) return estimate;
  return Math.sign(estimate) * roundedExp(pairMultiply(pair(y), pairLog(Math.abs(x))));
}

const HALF_PI = { high: Math.PI / 2, low: 6.123233995736766e-17 };

// The sine of a pair plus some quarter turns.
function pairSine(angle, quarters) {
  const turns = Math.round(angle.high / HALF_PI.high);
  // Piece by piece, since the first pieces cancel.
  let rest = pairSubtract(angle, exactProduct(turns, HALF_PI.high));
  rest = pairSubtract(pairSubtract(rest, exactProduct(turns, HALF_PI.low)), pair(turns * -1.4973849048591698e-33));
  const quadrant = (turns + quarters) & 3;
  const square = pairMultiply(rest, pair(-rest.high, -rest.low));
  const size =
    quadrant & 1
      ? pairSeries(square, (n) => 2 * n * (2 * n - 1))
      : pairMultiply(
          rest,
          pairSeries(square, (n) => 2 * n * (2 * n + 1))
        );
  return quadrant & 2 ? pair(-size.high, -size.low) : size;
}
