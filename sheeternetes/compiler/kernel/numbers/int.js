// int and bool: conversions, and what only ints have.

// class int
const PyInt = builtinType("int", PyObject);

// class bool
const PyBool = builtinType("bool", PyInt);

function isInt(value) {
  return typeof value === "number" || typeof value === "bigint" || typeof value === "boolean";
}

function fromBigInt(big) {
  const number = Number(big);
  return isSafe(number) ? number : big;
}

// A whole JavaScript number as an int.
function fromWhole(number) {
  return isSafe(number) ? number + 0 : BigInt(number);
}

// A number or a bigint, from anything that Python accepts as an integer.
// def kernel.index(obj, /)
function asInt(value) {
  if (typeof value === "number" || typeof value === "bigint") return value;
  const method = slotsOf(value).m$__index__;
  if (!method) failType(`'${typeName(value)}' object cannot be interpreted as an integer`);
  const result = unbox(method(value));
  return isInt(result) ? plainInt(result) : failType(`__index__ returned non-int (type ${typeName(result)})`);
}

// The same as a number, for sizes and positions. Past 2**53 it is inexact, and good only as a bound.
function asIndex(value) {
  if (typeof value === "number") return value;
  const index = asInt(value);
  return (index < 0 ? ~index : index) < 2 ** 63
    ? Number(index)
    : fail(PyOverflowError, "Python int too large to convert to C ssize_t");
}

// def int.__index__(self, /)
// def int.__int__(self, /)
// def int.__pos__(self, /)
// def int.__trunc__(self, /)
// def int.__floor__(self, /)
// def int.__ceil__(self, /)
// def int.conjugate(self, /)
// property int.real(self)
// property int.numerator(self)
function plainInt(value) {
  return typeof value === "boolean" ? +value : value;
}

// property int.imag(self)
function intImaginary() {
  return 0;
}

// property int.denominator(self)
function intDenominator() {
  return 1;
}

// def int.as_integer_ratio(self, /)
function intRatio(self) {
  return tuple([plainInt(self), 1]);
}

// def int(x=..., /, base=...)
function newInt(value = 0, base) {
  if (base === undefined && typeof value === "number") return value;
  if (base === undefined && typeof value === "string" && /^-?\d{1,15}$/.test(value)) return +value + 0;
  const slots = slotsOf(value);
  if (base === undefined && slots.m$__int__) return asInt(slots.m$__int__(value));
  const text = numberText(value);
  if (text !== undefined) return parseInteger(text, base === undefined ? 10 : asIndex(base), value);
  if (base !== undefined) failType("int() can't convert non-string with explicit base");
  if (slots.m$__index__) return asInt(value);
  return failType(`int() argument must be a string, a bytes-like object or a real number, not '${typeName(value)}'`);
}

// The text of a str or bytes, trimmed and with ASCII digits; undefined for other types.
function numberText(value) {
  const plain = unbox(value);
  if (typeof plain !== "string") {
    return plain !== null && plain.octets
      ? String.fromCharCode(...plain.octets).replace(/^[\t-\r ]+|[\t-\r ]+$/g, "")
      : undefined;
  }
  if (/^[!-~]*$/.test(plain)) return plain;
  return plain.replace(/^\p{White_Space}+|\p{White_Space}+$/gu, "").replace(/\p{Nd}/gu, digitValue);
}

// Decimal digits come in runs that start at a zero.
function digitValue(digit) {
  const code = digit.codePointAt(0);
  let start = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(start - 1))) start--;
  return (code - start) % 10;
}

const MAX_STR_DIGITS = 4300;

function checkDigitCount(digits) {
  if (digits.length > MAX_STR_DIGITS)
    failValue(`Exceeds the limit (${MAX_STR_DIGITS} digits) for integer string conversion`);
}

function parseInteger(text, base, original) {
  if (base !== 0 && (base < 2 || base > 36)) failValue("int() base must be >= 2 and <= 36, or 0");
  let body = text.replace(/^[+-]/, "").replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const prefixed = { "0b": 2, "0o": 8, "0x": 16 }[body.slice(0, 2)];
  const radix = base || prefixed || 10;
  if (prefixed === radix) body = body.replace(/^0._?/, "");
  const digits = body.replace(/_/g, "");
  const hasLeadingZero = base === 0 && !prefixed && /^0.*[1-9]/.test(digits);
  if (
    !/^[\da-z]/.test(body) ||
    /__|_$/.test(body) ||
    hasLeadingZero ||
    [...digits].some((digit) => isNaN(parseInt(digit, radix)))
  ) {
    failValue(`invalid literal for int() with base ${base}: ${repr(original)}`);
  }
  if (radix & (radix - 1)) checkDigitCount(digits);
  let value = BigInt(0);
  for (const digit of digits) value = value * BigInt(radix) + BigInt(parseInt(digit, radix));
  return fromBigInt(text[0] === "-" ? -value : value);
}

// def int.__repr__(self, /)
function intRepr(self) {
  const text = String(plainInt(self));
  checkDigitCount(text.replace("-", ""));
  return text;
}

// def bool.__repr__(self, /)
function boolRepr(self) {
  return self ? "True" : "False";
}

// def int.__bool__(self, /)
function intIsTrue(self) {
  return !!self;
}

// Modulo 2**61 - 1, as Python defines it for all numbers.
// def int.__hash__(self, /)
function intHash(self) {
  const result = fromBigInt(BigInt(self) % BigInt("2305843009213693951"));
  return result === -1 ? -2 : result;
}

function inRadix(value, radix, prefix) {
  const text = asInt(value).toString(radix);
  return text[0] === "-" ? "-" + prefix + text.slice(1) : prefix + text;
}

// def bin(number, /) -> str
function bin(value) {
  return inRadix(value, 2, "0b");
}

// def oct(number, /) -> str
function oct(value) {
  return inRadix(value, 8, "0o");
}

// def hex(number, /) -> str
function hex(value) {
  return inRadix(value, 16, "0x");
}

// def int.bit_length(self, /)
function bitLength(self) {
  return self ? plainInt(self).toString(2).replace("-", "").length : 0;
}

// def int.bit_count(self, /)
function bitCount(self) {
  return plainInt(self).toString(2).replace(/[-0]/g, "").length;
}
