// runtime_py/stdlib/math.pyi: trigonometry, rounded correctly but for arguments too small or too large to matter.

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
      : pairMultiply(rest, pairSeries(square, (n) => 2 * n * (2 * n + 1)));
  return quadrant & 2 ? pair(-size.high, -size.low) : size;
}

function isOrdinaryAngle(x) {
  return isSizeBetween(x, 1e-9, 1e14);
}

// def math.sin(x, /) -> float
function mathSin(value) {
  return applyMath(value, (x) => (isOrdinaryAngle(x) ? pairSine(pair(x), 0).high : Math.sin(x)));
}

// def math.cos(x, /) -> float
function mathCos(value) {
  return applyMath(value, (x) => (isOrdinaryAngle(x) ? pairSine(pair(x), 1).high : Math.cos(x)));
}

// def math.tan(x, /) -> float
function mathTan(value) {
  const tangent = (angle) => pairDivide(pairSine(angle, 0), pairSine(angle, 1)).high;
  return applyMath(value, (x) => (isOrdinaryAngle(x) ? tangent(pair(x)) : Math.tan(x)));
}

// The angle of a point given as pairs: the engine's answer, plus the angle left once the point is turned back by it.
function angleOf(y, x) {
  const guess = Math.atan2(y.high, x.high);
  const size = Math.abs(x.high) + Math.abs(y.high);
  if (!(Math.abs(guess) > 1e-100 && size > 1e-150 && size < 1e290)) return guess;
  const sine = pairSine(pair(guess), 0);
  const cosine = pairSine(pair(guess), 1);
  const across = pairSubtract(pairMultiply(y, cosine), pairMultiply(x, sine));
  return guess + across.high / (x.high * cosine.high + y.high * sine.high);
}

// def math.atan2(y, x, /) -> float
function mathAtan2(y, x) {
  return new Float(angleOf(pair(asNumber(y)), pair(asNumber(x))));
}

// def math.atan(x, /) -> float
function mathAtan(value) {
  return mathAtan2(value, 1);
}

// sqrt(1 - x * x)
function otherLeg(x) {
  return pairRoot(pairMultiply(exactSum(1, x), exactSum(1, -x)));
}

// def math.asin(x, /) -> float
function mathAsin(value) {
  return applyMath(value, (x) => (Math.abs(x) <= 1 ? angleOf(pair(x), otherLeg(x)) : NaN));
}

// def math.acos(x, /) -> float
function mathAcos(value) {
  return applyMath(value, (x) => (Math.abs(x) <= 1 ? angleOf(otherLeg(x), pair(x)) : NaN));
}
