// runtime_py/stdlib/math.pyi: trigonometry, rounded correctly but for arguments too small or too large to matter.

function isOrdinaryAngle(x) {
  return Math.abs(x) > 1e-9 && Math.abs(x) < 1e14;
}

// def math.sin(x, /) -> float
function mathSin(value) {
  const x = asNumber(value);
  return isOrdinaryAngle(x) ? new Float(tabulatedSine(x, 0)) : applyMath(new Float(x), Math.sin);
}

// def math.cos(x, /) -> float
function mathCos(value) {
  const x = asNumber(value);
  return isOrdinaryAngle(x) ? new Float(tabulatedSine(x, 1)) : applyMath(new Float(x), Math.cos);
}

function sineAsPair(x, quarters) {
  return pair(tabulatedSine(x, quarters), roundedOff[0]);
}

// def math.tan(x, /) -> float
function mathTan(value) {
  const x = asNumber(value);
  if (!isOrdinaryAngle(x)) return applyMath(new Float(x), Math.tan);
  return new Float(pairDivide(sineAsPair(x, 0), sineAsPair(x, 1)).high);
}

// The angle of a point given as pairs: the engine's answer, plus the angle left once the point is turned back by it.
function angleOf(y, x) {
  const guess = Math.atan2(y.high, x.high);
  const size = Math.abs(x.high) + Math.abs(y.high);
  if (!(Math.abs(guess) > 1e-100 && size > 1e-150 && size < 1e290)) return guess;
  const sine = sineAsPair(guess, 0);
  const cosine = sineAsPair(guess, 1);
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
  const x = asNumber(value);
  if (Math.abs(x) > 1) failDomain();
  const guess = Math.asin(x);
  if (!isOrdinaryAngle(x)) return new Float(guess);
  if (Math.abs(x) > 0.999) return new Float(angleOf(pair(x), otherLeg(x)));
  return new Float(guess + (x - tabulatedSine(guess, 0) - roundedOff[0]) / Math.sqrt(1 - x * x));
}

// def math.acos(x, /) -> float
function mathAcos(value) {
  return applyMath(value, (x) => (Math.abs(x) <= 1 ? angleOf(otherLeg(x), pair(x)) : NaN));
}
