// Rounding, on the exact value and with ties to even.

// For bigints, with y > 0.
function divideHalfEven(x, y) {
  const floor = floorDivideBigInts(x, y);
  const twiceRemainder = (x - floor * y) * BigInt(2);
  const one = BigInt(1);
  return twiceRemainder > y || (twiceRemainder === y && floor & one) ? floor + one : floor;
}

// A finite number times 10 ** digits, rounded to a bigint.
function scaledDecimal(number, digits) {
  const [numerator, shift] = exactParts(number);
  const denominator = BigInt(1) << BigInt(shift);
  const scale = BigInt(10) ** BigInt(Math.abs(digits));
  return digits < 0 ? divideHalfEven(numerator, denominator * scale) : divideHalfEven(numerator * scale, denominator);
}

// def float.__round__(self, ndigits=..., /)
function floatRound(self, ndigits = null) {
  const number = self.value;
  if (ndigits === null) {
    const nearest = Math.round(number);
    return wholeToInt(nearest - number === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest);
  }
  const digits = Math.max(Number(asInt(ndigits)), -400);
  if (!isFinite(number) || digits > 330) return self;
  // toFixed is exact but for ties, and a tie has a 5 just past the last digit kept.
  const isQuick = digits >= 0 && digits <= 20 && !Number.isInteger(number * 2 ** (digits + 1));
  const size = Math.abs(Number(isQuick ? number.toFixed(digits) : `${scaledDecimal(number, digits)}e${-digits}`));
  if (!isFinite(size)) fail(PyOverflowError, "rounded value too large to represent");
  return new Float(isNegative(number) ? -size : size);
}

// def int.__round__(self, ndigits=..., /)
function intRound(self, ndigits = null) {
  if (ndigits === null || asInt(ndigits) >= 0) return plainInt(self);
  const unit = BigInt(10) ** BigInt(-asInt(ndigits));
  return fromBigInt(divideHalfEven(BigInt(self), unit) * unit);
}

// def round(number, ndigits=...)
function round(value, ndigits = null) {
  const method = slotsOf(value).m$__round__ || failType(`type ${typeName(value)} doesn't define __round__ method`);
  return ndigits === null ? method(value) : method(value, ndigits);
}
