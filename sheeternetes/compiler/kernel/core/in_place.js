// Augmented assignment. Only an object other than a float can have an in-place method.

function isMutable(value) {
  if (linked(callableInstance) && typeof value === "function") return true;
  return typeof value === "object" && !(value instanceof Float);
}

function iadd(left, right) {
  if (typeof left === "string" && typeof right === "string") return strAppend(left, right);
  return isMutable(left) ? inPlace(left, right, "m$__iadd__", add) : add(left, right);
}

function isub(left, right) {
  return isMutable(left) ? inPlace(left, right, "m$__isub__", sub) : sub(left, right);
}

function imul(left, right) {
  return isMutable(left) ? inPlace(left, right, "m$__imul__", mul) : mul(left, right);
}

function itruediv(left, right) {
  return isMutable(left) ? inPlace(left, right, "m$__itruediv__", truediv) : truediv(left, right);
}

function ifloordiv(left, right) {
  return isMutable(left) ? inPlace(left, right, "m$__ifloordiv__", floordiv) : floordiv(left, right);
}

function imod(left, right) {
  return isMutable(left) ? inPlace(left, right, "m$__imod__", mod) : mod(left, right);
}

function ipow(left, right) {
  return isMutable(left) ? inPlace(left, right, "m$__ipow__", pow) : pow(left, right);
}

function imatmul(left, right) {
  return isMutable(left) ? inPlace(left, right, "m$__imatmul__", matmul) : matmul(left, right);
}

function iand(left, right) {
  return isMutable(left) ? inPlace(left, right, "m$__iand__", and) : and(left, right);
}

function ior(left, right) {
  return isMutable(left) ? inPlace(left, right, "m$__ior__", or) : or(left, right);
}

function ixor(left, right) {
  return isMutable(left) ? inPlace(left, right, "m$__ixor__", xor) : xor(left, right);
}

function ilshift(left, right) {
  return isMutable(left) ? inPlace(left, right, "m$__ilshift__", lshift) : lshift(left, right);
}

function irshift(left, right) {
  return isMutable(left) ? inPlace(left, right, "m$__irshift__", rshift) : rshift(left, right);
}
