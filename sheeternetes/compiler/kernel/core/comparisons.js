// Comparisons. A special method may return anything, so each operator has a form that gives the value and one that
// gives its truth.

// Tries the left operand's method and the right's reflection, the right's first if it is of a subclass.
function dispatch(left, right, slot, reflectedSlot, reflectsSameType) {
  // int shares its methods with float, but must leave a subclass of float to answer for itself.
  const leftType = isInt(left) && unbox(right) instanceof Float ? PyFloat : typeOf(left);
  const rightType = typeOf(right);
  const method = leftType.prototype[slot];
  let reflected = (reflectsSameType || leftType !== rightType) && rightType.prototype[reflectedSlot];
  let result = NotImplemented;
  if (reflected && leftType !== rightType && rightType.mro.includes(leftType)) {
    if (reflectsSameType || reflected !== leftType.prototype[reflectedSlot]) {
      result = reflected(right, left);
      reflected = undefined;
    }
  }
  if (result === NotImplemented && method) result = method(left, right);
  return result === NotImplemented && reflected ? reflected(right, left) : result;
}

// True if `===` gives Python's answer.
function comparesByValue(left, right) {
  if (typeof left === "string") return typeof right === "string" || right === null;
  if (typeof left === "number") return typeof right === "number" || right === null;
  if (left === null) return right === null || typeof right === "string" || typeof right === "number";
  return typeof left === "boolean" && typeof right === "boolean";
}

function eq(left, right) {
  return comparesByValue(left, right) ? left === right : objectsEqual(left, right);
}

function objectsEqual(left, right) {
  if (left instanceof Tuple && right instanceof Tuple) return sameItems(left.items, right.items);
  if (left instanceof Float && right instanceof Float) return left.value === right.value;
  const result = dispatch(left, right, "m$__eq__", "m$__eq__", true);
  return result === NotImplemented ? left === right : result;
}

function equal(left, right) {
  return comparesByValue(left, right) ? left === right : truthy(objectsEqual(left, right));
}

function ne(left, right) {
  if (comparesByValue(left, right)) return left !== right;
  const result = dispatch(left, right, "m$__ne__", "m$__ne__", true);
  return result === NotImplemented ? left !== right : result;
}

function unequal(left, right) {
  return comparesByValue(left, right) ? left !== right : truthy(ne(left, right));
}

// How containers compare their items.
function sameOrEqual(left, right) {
  return left === right || equal(left, right);
}

// def object.__eq__(self, other, /)
function objectEquals(self, other) {
  return self === other || NotImplemented;
}

// def object.__ne__(self, other, /)
function objectDiffers(self, other) {
  // A built-in type has a `!=` of its own, which a subclass's __eq__ does not change.
  const result = (typeOf(self).layout || typeOf(self)).prototype.m$__eq__(self, other);
  return result === NotImplemented ? result : !truthy(result);
}

function order(left, right, slot, reflectedSlot, symbol) {
  const result = dispatch(left, right, slot, reflectedSlot, true);
  if (result !== NotImplemented) return result;
  return failType(`'${symbol}' not supported between instances of '${typeName(left)}' and '${typeName(right)}'`);
}

function lt(left, right) {
  const x = quickNumber(left);
  const y = quickNumber(right);
  if (x !== undefined && y !== undefined) return x < y;
  if (typeof left === "string" && typeof right === "string") return compareStrings(left, right) < 0;
  return order(left, right, "m$__lt__", "m$__gt__", "<");
}

function less(left, right) {
  return typeof left === "number" && typeof right === "number" ? left < right : truthy(lt(left, right));
}

function le(left, right) {
  const x = quickNumber(left);
  const y = quickNumber(right);
  if (x !== undefined && y !== undefined) return x <= y;
  if (typeof left === "string" && typeof right === "string") return compareStrings(left, right) <= 0;
  return order(left, right, "m$__le__", "m$__ge__", "<=");
}

function lessOrEqual(left, right) {
  return typeof left === "number" && typeof right === "number" ? left <= right : truthy(le(left, right));
}

function gt(left, right) {
  const x = quickNumber(left);
  const y = quickNumber(right);
  if (x !== undefined && y !== undefined) return x > y;
  if (typeof left === "string" && typeof right === "string") return compareStrings(left, right) > 0;
  return order(left, right, "m$__gt__", "m$__lt__", ">");
}

function greater(left, right) {
  return typeof left === "number" && typeof right === "number" ? left > right : truthy(gt(left, right));
}

function ge(left, right) {
  const x = quickNumber(left);
  const y = quickNumber(right);
  if (x !== undefined && y !== undefined) return x >= y;
  if (typeof left === "string" && typeof right === "string") return compareStrings(left, right) >= 0;
  return order(left, right, "m$__ge__", "m$__le__", ">=");
}

function greaterOrEqual(left, right) {
  return typeof left === "number" && typeof right === "number" ? left >= right : truthy(ge(left, right));
}
