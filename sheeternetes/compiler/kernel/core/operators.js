// Arithmetic operators: a short path for ints and floats, which engines inline, then the special methods.

function binary(left, right, slot, reflectedSlot, symbol) {
  const result = dispatch(left, right, slot, reflectedSlot, false);
  if (result !== NotImplemented) return result;
  return failType(`unsupported operand type(s) for ${symbol}: '${typeName(left)}' and '${typeName(right)}'`);
}

function inPlace(left, right, slot, operator) {
  const method = slotsOf(left)[slot];
  const result = method ? method(left, right) : NotImplemented;
  return result === NotImplemented ? operator(left, right) : result;
}

function unary(operand, slot, symbol) {
  const method = slotsOf(operand)[slot];
  return method ? method(operand) : failType(`bad operand type for ${symbol}: '${typeName(operand)}'`);
}

function isSafe(number) {
  return number <= 9007199254740991 && number >= -9007199254740991;
}

// The JavaScript number of a small int or a float, else undefined. No other value has a `value`.
function quickNumber(value) {
  return typeof value === "number" ? value : value === null ? undefined : value.value;
}

function add(left, right) {
  if (typeof left === "number" && typeof right === "number") {
    const sum = left + right;
    if (isSafe(sum)) return sum;
  } else if (typeof left === "string" && typeof right === "string") {
    return left + right;
  } else {
    const x = quickNumber(left);
    const y = quickNumber(right);
    if (x !== undefined && y !== undefined) return new Float(x + y);
  }
  return binary(left, right, "m$__add__", "m$__radd__", "+");
}

function sub(left, right) {
  if (typeof left === "number" && typeof right === "number") {
    const difference = left - right;
    if (isSafe(difference)) return difference;
  } else {
    const x = quickNumber(left);
    const y = quickNumber(right);
    if (x !== undefined && y !== undefined) return new Float(x - y);
  }
  return binary(left, right, "m$__sub__", "m$__rsub__", "-");
}

function mul(left, right) {
  if (typeof left === "number" && typeof right === "number") {
    const product = left * right;
    // Adding zero turns -0 into 0.
    if (isSafe(product)) return product + 0;
  } else {
    const x = quickNumber(left);
    const y = quickNumber(right);
    if (x !== undefined && y !== undefined) return new Float(x * y);
  }
  return binary(left, right, "m$__mul__", "m$__rmul__", "*");
}

function truediv(left, right) {
  const x = quickNumber(left);
  const y = quickNumber(right);
  if (x !== undefined && y !== undefined && y !== 0) return new Float(x / y);
  return binary(left, right, "m$__truediv__", "m$__rtruediv__", "/");
}

function floordiv(left, right) {
  if (typeof left === "number" && typeof right === "number" && left >= 0 && right > 0) {
    return (left - (left % right)) / right;
  }
  return binary(left, right, "m$__floordiv__", "m$__rfloordiv__", "//");
}

function mod(left, right) {
  if (typeof left === "number" && typeof right === "number" && left >= 0 && right > 0) return left % right;
  if (left instanceof Float && left.value > 0 && quickNumber(right) > 0)
    return new Float(left.value % quickNumber(right));
  return binary(left, right, "m$__mod__", "m$__rmod__", "%");
}

function pow(left, right) {
  if (right === 2 && Math.abs(quickNumber(left)) < 1e150) return mul(left, left);
  return binary(left, right, "m$__pow__", "m$__rpow__", "** or pow()");
}

function matmul(left, right) {
  return binary(left, right, "m$__matmul__", "m$__rmatmul__", "@");
}

function isInt32(value) {
  return typeof value === "number" && (value | 0) === value;
}

function and(left, right) {
  return isInt32(left) && isInt32(right) ? left & right : binary(left, right, "m$__and__", "m$__rand__", "&");
}

function or(left, right) {
  return isInt32(left) && isInt32(right) ? left | right : binary(left, right, "m$__or__", "m$__ror__", "|");
}

function xor(left, right) {
  return isInt32(left) && isInt32(right) ? left ^ right : binary(left, right, "m$__xor__", "m$__rxor__", "^");
}

function lshift(left, right) {
  if (typeof left === "number" && typeof right === "number" && right >= 0 && right < 31) return mul(left, 1 << right);
  return binary(left, right, "m$__lshift__", "m$__rlshift__", "<<");
}

function rshift(left, right) {
  if (typeof left === "number" && typeof right === "number" && right >= 0 && right < 31) {
    return Math.floor(left / (1 << right));
  }
  return binary(left, right, "m$__rshift__", "m$__rrshift__", ">>");
}

function neg(operand) {
  if (operand instanceof Float) return new Float(-operand.value);
  return typeof operand === "number" ? 0 - operand : unary(operand, "m$__neg__", "unary -");
}

function pos(operand) {
  return unary(operand, "m$__pos__", "unary +");
}

function invert(operand) {
  return unary(operand, "m$__invert__", "unary ~");
}

// def abs(x, /)
function abs(operand) {
  return typeof operand === "number" ? Math.abs(operand) : unary(operand, "m$__abs__", "abs()");
}

// def divmod(x, y, /)
function divmod(left, right) {
  return binary(left, right, "m$__divmod__", "m$__rdivmod__", "divmod()");
}
