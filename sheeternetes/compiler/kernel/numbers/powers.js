// Powers.

// def int|float.__pow__(self, other, /)
function numberPower(left, right) {
  const onInts = (x, y) => (y < 0 ? new Float(floatPower(intToNumber(x), intToNumber(y))) : fromBigInt(x ** y));
  return numeric(left, right, onInts, floatPower);
}

function floatPower(x, y) {
  if (x === 1 || (x === -1 && Math.abs(y) === Infinity)) return 1;
  if (x === 0 && y < 0 && isFinite(y)) fail(PyZeroDivisionError, "0.0 cannot be raised to a negative power");
  if (!isFinite(x) || !isFinite(y) || x === 0) return x ** y;
  if (x < 0 && !Number.isInteger(y)) unsupported("a complex result");
  const result = y === 2 ? x * x : y === 0.5 ? Math.sqrt(x) : finitePower(x, y);
  return isFinite(result) ? result : fail(PyOverflowError, 34, "Numerical result out of range");
}

// Engines' own `**` may be a unit in the last place out, even for 10 ** -5, so small whole powers are done exactly.
function finitePower(x, y) {
  const estimate = x ** y;
  if (!Number.isInteger(y) || Math.abs(y) > 400 || Math.abs(estimate) > 1e308) return roundedPower(x, y, estimate);
  const [numerator, shift] = exactParts(x);
  const count = BigInt(Math.abs(y));
  const parts = [numerator ** count, BigInt(1) << (BigInt(shift) * count)];
  return y < 0 ? divideBigInts(parts[1], parts[0]) : divideBigInts(parts[0], parts[1]);
}

// def pow(base, exp, mod=...)
function powBuiltin(base, exponent, modulus = null) {
  if (modulus === null) return pow(base, exponent);
  const method = slotsOf(base).m$__pow__;
  if (method && method !== PyInt.own.$__pow__ && method !== PyFloat.own.$__pow__) {
    const result = method(base, exponent, modulus);
    if (result !== NotImplemented) return result;
  }
  if (![base, exponent, modulus].map(unbox).every(isInt))
    failType("pow() 3rd argument not allowed unless all arguments are integers");
  let [factor, count, ring] = [base, exponent, modulus].map((value) => BigInt(unbox(value)));
  if (!ring) failValue("pow() 3rd argument cannot be 0");
  if (count < 0) [factor, count] = [modularInverse(factor, ring < 0 ? -ring : ring), -count];
  const one = BigInt(1);
  let result = one;
  for (; count; count >>= one) {
    if (count & one) result = (result * factor) % ring;
    factor = (factor * factor) % ring;
  }
  return fromBigInt(moduloBigInts(result, ring));
}

function modularInverse(value, ring) {
  let [remainder, nextRemainder, factor, nextFactor] = [ring, moduloBigInts(value, ring), BigInt(0), BigInt(1)];
  while (nextRemainder) {
    const quotient = remainder / nextRemainder;
    [remainder, nextRemainder] = [nextRemainder, remainder - quotient * nextRemainder];
    [factor, nextFactor] = [nextFactor, factor - quotient * nextFactor];
  }
  return Number(remainder) === 1 ? factor : failValue("base is not invertible for the given modulus");
}
