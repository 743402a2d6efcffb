// The digits of a float in the formats e, f and g, rounded on its exact value with ties to even.

// `size` is finite and not negative, here and below.
function fixedText(size, precision) {
  // toFixed is exact but for ties.
  if (size < 1e21 && precision <= 20 && (size * 2 ** (precision + 1)) % 2 !== 1) return size.toFixed(precision);
  const digits = String(scaledDecimal(size, precision)).padStart(precision + 1, "0");
  return precision ? digits.slice(0, -precision) + "." + digits.slice(-precision) : digits;
}

// Gives [that many digits, the power of ten of the first].
function significantDigits(size, count) {
  const exponent = +size.toExponential(30).split("e")[1];
  const digits = String(scaledDecimal(size, count - 1 - exponent)).padStart(count, "0");
  return [digits.slice(0, count), exponent + digits.length - count];
}

// `kind` is e, f or g in either case, or "" for the g that keeps a digit after the point.
function floatText(size, kind, precision, isAlternate) {
  if (kind && kind < "a") return floatText(size, kind.toLowerCase(), precision, isAlternate).toUpperCase();
  if (!isFinite(size)) return numberRepr(size);
  if (kind === "f") return fixedText(size, precision) + (isAlternate && !precision ? "." : "");
  const count = kind === "e" ? precision + 1 : precision || 1;
  const [digits, exponent] = significantDigits(size, count);
  const isFixed = kind !== "e" && exponent >= -4 && exponent < (kind ? count : count - 1);
  const point = isFixed && exponent > 0 ? exponent + 1 : 1;
  const all = isFixed && exponent < 0 ? "0".repeat(-exponent) + digits : digits;
  let fraction = all.slice(point);
  if (kind !== "e" && !isAlternate) fraction = fraction.replace(/0+$/, "") || (isFixed && !kind ? "0" : "");
  const power = isFixed ? "" : (exponent < 0 ? "e-" : "e+") + String(Math.abs(exponent)).padStart(2, "0");
  return all.slice(0, point) + (fraction || isAlternate ? "." : "") + fraction + power;
}
