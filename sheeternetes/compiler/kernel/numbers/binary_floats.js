// A float as a fraction and a power of two, and float.hex and float.fromhex.

// Gives [fraction, exponent], the fraction's size in [0.5, 1), for a finite number other than zero.
function binaryParts(number) {
  const guess = Math.floor(Math.log2(Math.abs(number))) + 1;
  const size = Math.abs(scaleByTwo(number, -guess));
  const exponent = guess + (size >= 1) - (size < 0.5);
  return [scaleByTwo(number, -exponent), exponent];
}

// def float.hex(self, /) -> str
function floatToHex({ value }) {
  if (!isFinite(value)) return numberRepr(value);
  const sign = isNegative(value) ? "-" : "";
  if (value === 0) return sign + "0x0.0p+0";
  const exponent = Math.max(binaryParts(value)[1] - 1, -1022);
  const digits = scaleByTwo(Math.abs(value), 52 - exponent)
    .toString(16)
    .padStart(14, "0");
  return `${sign}0x${digits[0]}.${digits.slice(1)}p${exponent < 0 ? "" : "+"}${exponent}`;
}

const HEX_FLOAT = /^([+-]?)(?:(inf(?:inity)?|nan)|(?:0x)?(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?)$/i;

// classmethod float.fromhex(cls, string, /)
function floatFromHex(cls, value) {
  const text = trimmed(asStr(value), ASCII_SPACES, true, true);
  const [, sign, special, whole, fraction = "", power = 0] =
    HEX_FLOAT.exec(text) || failValue("invalid hexadecimal floating-point string");
  if (special) return cls(newFloat(text));
  const size = scaledMantissa(BigInt("0x" + whole + fraction), power - 4 * fraction.length);
  if (size === Infinity) fail(PyOverflowError, "hexadecimal value too large to represent as a float");
  return cls(new Float(sign === "-" ? -size : size));
}

// A bigint times 2 ** exponent, rounded once.
function scaledMantissa(mantissa, exponent) {
  const top = bitLength(mantissa) + exponent;
  if (!mantissa || top < -1075) return 0;
  if (top > 1024) return Infinity;
  const dropped = Math.max(top - 53, -1074, exponent) - exponent;
  return scaleByTwo(Number(divideHalfEven(mantissa, BigInt(1) << BigInt(dropped))), exponent + dropped);
}
