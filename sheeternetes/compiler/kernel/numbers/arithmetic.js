// The special methods of int and float. Both types share them, so neither needs the reflected forms.

// Applies `onInts` to two bigints, or `onFloats` to two numbers.
function numeric(left, other, onInts, onFloats) {
  const right = unbox(other);
  if (isInt(left) && isInt(right)) return onInts(BigInt(left), BigInt(right));
  if (!onFloats || !(isInt(right) || right instanceof Float)) return NotImplemented;
  return new Float(onFloats(plainFloat(left).value, plainFloat(right).value));
}

// def int|float.__add__(self, other, /)
function numberAdd(left, right) {
  return numeric(
    left,
    right,
    (x, y) => fromBigInt(x + y),
    (x, y) => x + y
  );
}

// def int|float.__sub__(self, other, /)
function numberSubtract(left, right) {
  return numeric(
    left,
    right,
    (x, y) => fromBigInt(x - y),
    (x, y) => x - y
  );
}

// def int|float.__mul__(self, other, /)
function numberMultiply(left, right) {
  return numeric(
    left,
    right,
    (x, y) => fromBigInt(x * y),
    (x, y) => x * y
  );
}

function divisor(value, message) {
  return Number(value) === 0 ? fail(PyZeroDivisionError, message) : value;
}

// def int|float.__truediv__(self, other, /)
function numberDivide(left, right) {
  const onInts = (x, y) => new Float(divideBigInts(x, divisor(y, "division by zero")));
  return numeric(left, right, onInts, (x, y) => x / divisor(y, "float division by zero"));
}

// Rounds once: the quotient gets two spare bits, the lower one sticky, and is then rounded by hand.
function divideBigInts(x, y) {
  const one = BigInt(1);
  const sign = x < 0 !== y < 0 ? -1 : 1;
  if (x < 0) x = -x;
  if (y < 0) y = -y;
  const scale = Math.min(55 - bitLength(x) + bitLength(y), 1076);
  if (scale > 0) x <<= BigInt(scale);
  else y <<= BigInt(-scale);
  const quotient = (x / y) | BigInt(x % y > 0);
  const spare = Math.max(bitLength(quotient) - 53, 2);
  const result = scaleByTwo(Number(divideHalfEven(quotient, one << BigInt(spare))), spare - scale);
  return isFinite(result) ? sign * result : fail(PyOverflowError, "integer division result too large for a float");
}

// In two steps, since 2 ** exponent alone may not be representable.
function scaleByTwo(number, exponent) {
  const half = Math.trunc(exponent / 2);
  return number * 2 ** half * 2 ** (exponent - half);
}

function floorDivideBigInts(x, y) {
  return (x - moduloBigInts(x, y)) / y;
}

function moduloBigInts(x, y) {
  const remainder = x % divisor(y, "integer division or modulo by zero");
  return remainder && remainder < 0 !== y < 0 ? remainder + y : remainder;
}

function moduloFloats(x, y) {
  const remainder = x % divisor(y, "float modulo");
  if (remainder === 0) return y < 0 ? -0 : 0;
  return remainder < 0 !== y < 0 ? remainder + y : remainder;
}

function floorDivideFloats(x, y) {
  const remainder = x % divisor(y, "float floor division by zero");
  const quotient = (x - remainder) / y - (remainder !== 0 && remainder < 0 !== y < 0 ? 1 : 0);
  if (quotient === 0) return isNegative(x / y) ? -0 : 0;
  const floor = Math.floor(quotient);
  return quotient - floor > 0.5 ? floor + 1 : floor;
}

// def int|float.__floordiv__(self, other, /)
function numberFloorDivide(left, right) {
  return numeric(left, right, (x, y) => fromBigInt(floorDivideBigInts(x, y)), floorDivideFloats);
}

// def int|float.__mod__(self, other, /)
function numberModulo(left, right) {
  const onInts = (x, y) => fromBigInt(moduloBigInts(x, divisor(y, "integer modulo by zero")));
  return numeric(left, right, onInts, moduloFloats);
}

// def int|float.__divmod__(self, other, /)
function numberDivmod(left, right) {
  const quotient = numberFloorDivide(left, right);
  return quotient === NotImplemented ? quotient : tuple([quotient, numberModulo(left, right)]);
}

// def int|float.__neg__(self, /)
function numberNegate(self) {
  return self instanceof Float ? new Float(-self.value) : fromBigInt(-BigInt(self));
}

// def int|float.__abs__(self, /)
function numberAbsolute(self) {
  return self instanceof Float ? new Float(Math.abs(self.value)) : self < 0 ? numberNegate(self) : plainInt(self);
}
