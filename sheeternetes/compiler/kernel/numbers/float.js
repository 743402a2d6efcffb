// float: conversions, and what only floats have.

class Float {
  constructor(value) {
    this.value = value;
  }
}

// class float
const PyFloat = builtinType("float", PyObject, Float);

// To and from the unboxed values of lower/floats.py.
function unboxFloat(value) {
  return value instanceof Float ? value.value : [value];
}

function boxFloat(unboxed) {
  return typeof unboxed === "number" ? new Float(unboxed) : unboxed[0];
}

function unboxedSquare(base) {
  return typeof base === "number" && Math.abs(base) < 1e150 ? base * base : unboxFloat(pow(boxFloat(base), 2));
}

function intToNumber(value) {
  const number = Number(value);
  return isFinite(number) ? number : fail(PyOverflowError, "int too large to convert to float");
}

// A JavaScript number, from anything that Python accepts as a real number.
function asNumber(value) {
  if (typeof value === "number") return value;
  if (value instanceof Float) return value.value;
  const slots = slotsOf(value);
  if (slots.m$__float__) {
    const result = unbox(slots.m$__float__(value));
    return result instanceof Float ? result.value : failType(`__float__ returned non-float (type ${typeName(result)})`);
  }
  return slots.m$__index__ ? intToNumber(asInt(value)) : failType(`must be real number, not ${typeName(value)}`);
}

// def int|float.__float__(self, /)
// def float.__pos__(self, /)
// def float.conjugate(self, /)
// property float.real(self)
function plainFloat(self) {
  return self instanceof Float ? self : new Float(intToNumber(self));
}

// property float.imag(self)
function floatImaginary() {
  return new Float(0);
}

// def float(x=..., /) -> float
function newFloat(value = 0) {
  const text = slotsOf(value).m$__float__ ? undefined : numberText(value);
  const { m$__float__: toFloat, m$__index__: toIndex } = slotsOf(value);
  if (text === undefined && !toFloat && !toIndex) {
    failType(`float() argument must be a string or a real number, not '${typeName(value)}'`);
  }
  if (text === undefined) return new Float(asNumber(value));
  if (/^[+-]?(inf|infinity|nan)$/i.test(text))
    return new Float(/nan/i.test(text) ? NaN : text[0] === "-" ? -Infinity : Infinity);
  const plain = text.replace(/(\d)_(?=\d)/g, "$1");
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain))
    failValue(`could not convert string to float: ${repr(value)}`);
  return new Float(Number(plain));
}

function isNegative(number) {
  return number < 0 || Object.is(number, -0);
}

// For some powers of two, QuickJS misses that 16 digits rounded upward are enough.
function shortestExponential(number) {
  const text = number.toExponential();
  const shorter = text.replace(/(\d)(9*)\de/, (all, digit) => +digit + 1 + "e");
  return +shorter === number ? shorter : text;
}

function numberRepr(number) {
  if (!isFinite(number)) return isNaN(number) ? "nan" : number < 0 ? "-inf" : "inf";
  const size = Math.abs(number);
  if (size === 0) return isNegative(number) ? "-0.0" : "0.0";
  if (size >= 1e16 || size < 1e-4) return shortestExponential(number).replace(/e([+-])(\d)$/, "e$10$2");
  return Number.isInteger(number) ? number + ".0" : "" + number;
}

// def float.__repr__(self, /)
function floatRepr(self) {
  return numberRepr(self.value);
}

// def float.__bool__(self, /)
function floatIsTrue(self) {
  return self.value !== 0;
}

// A JavaScript number that is whole, or not finite, as an int.
function wholeToInt(number) {
  if (isNaN(number)) failValue("cannot convert float NaN to integer");
  return isFinite(number) ? fromWhole(number) : fail(PyOverflowError, "cannot convert float infinity to integer");
}

// def float.__int__(self, /)
// def float.__trunc__(self, /)
function floatTruncate(self) {
  return wholeToInt(Math.trunc(self.value));
}

// def float.__floor__(self, /)
function floatFloor(self) {
  return wholeToInt(Math.floor(self.value));
}

// def float.__ceil__(self, /)
function floatCeiling(self) {
  return wholeToInt(Math.ceil(self.value));
}

// def float.is_integer(self, /)
function floatIsInteger(self) {
  return Number.isInteger(self.value);
}

// A finite number exactly, as [bigint numerator, power of two in the denominator].
function exactParts(number) {
  let shift = 0;
  for (; !Number.isInteger(number); shift++) number *= 2;
  return [BigInt(number), shift];
}

// def float.as_integer_ratio(self, /)
function floatRatio(self) {
  if (!isFinite(self.value)) wholeToInt(self.value);
  const [numerator, shift] = exactParts(self.value);
  return tuple([fromBigInt(numerator), fromBigInt(BigInt(1) << BigInt(shift))]);
}

// def float.__hash__(self, /)
function floatHash(self) {
  if (!isFinite(self.value)) return isNaN(self.value) ? identity(self) : Math.sign(self.value) * 314159;
  const [numerator, shift] = exactParts(self.value);
  // 2**61 is 1 modulo the hash's prime, so dividing by a power of two is a shift to the left.
  return intHash(numerator << BigInt((61 - (shift % 61)) % 61));
}
