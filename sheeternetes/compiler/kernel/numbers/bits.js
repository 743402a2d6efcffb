// Bitwise operators past 32 bits.

// `operate` works on two int32s and on two bigints alike. Safe integers go by halves, which is much quicker.
function bitwise(left, other, operate) {
  const right = unbox(other);
  if (typeof left === "boolean" && typeof right === "boolean") return !!operate(left, right);
  if (typeof left === "number" && typeof right === "number") {
    const high = operate(Math.floor(left / 0x100000000), Math.floor(right / 0x100000000));
    return fromWhole(high * 0x100000000 + (operate(left, right) >>> 0));
  }
  return numeric(left, right, (x, y) => fromBigInt(operate(x, y)));
}

// def int.__and__(self, other, /)
function intAnd(left, right) {
  return bitwise(left, right, (x, y) => x & y);
}

// def int.__or__(self, other, /)
function intOr(left, right) {
  return bitwise(left, right, (x, y) => x | y);
}

// def int.__xor__(self, other, /)
function intXor(left, right) {
  return bitwise(left, right, (x, y) => x ^ y);
}

function shiftCount(count) {
  return count < 0 ? failValue("negative shift count") : count;
}

// def int.__lshift__(self, other, /)
function intShiftLeft(left, right) {
  return numeric(left, right, (x, y) => fromBigInt(x << shiftCount(y)));
}

// def int.__rshift__(self, other, /)
function intShiftRight(left, right) {
  return numeric(left, right, (x, y) => fromBigInt(x >> shiftCount(y)));
}

// def int.__invert__(self, /)
function intInvert(self) {
  return fromBigInt(~BigInt(self));
}
