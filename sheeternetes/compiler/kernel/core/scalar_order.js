// Equality and order among ints, floats and strs.

// Gives -1, 0, 1 or NaN, or undefined if the types do not compare. JavaScript compares bigints with numbers exactly.
function compareScalars(left, other) {
  const right = unbox(other);
  if (typeof left === "string") return typeof right === "string" ? compareStrings(left, right) : undefined;
  if (!isInt(right) && !(right instanceof Float)) return undefined;
  let x = left instanceof Float ? left.value : plainInt(left);
  let y = right instanceof Float ? right.value : plainInt(right);
  // QuickJS misorders a negative bigint and a negative double.
  if (x < 0) [x, y] = [-y, -x];
  return x < y ? -1 : x > y ? 1 : x >= y ? 0 : NaN;
}

// def int|float|str.__eq__(self, other, /)
function scalarEquals(left, right) {
  const sign = compareScalars(left, right);
  return sign === undefined ? NotImplemented : sign === 0;
}

// def int|float|str.__lt__(self, other, /)
function scalarLess(left, right) {
  const sign = compareScalars(left, right);
  return sign === undefined ? NotImplemented : sign < 0;
}

// def int|float|str.__le__(self, other, /)
function scalarLessOrEqual(left, right) {
  const sign = compareScalars(left, right);
  return sign === undefined ? NotImplemented : sign <= 0;
}

// def int|float|str.__gt__(self, other, /)
function scalarGreater(left, right) {
  const sign = compareScalars(left, right);
  return sign === undefined ? NotImplemented : sign > 0;
}

// def int|float|str.__ge__(self, other, /)
function scalarGreaterOrEqual(left, right) {
  const sign = compareScalars(left, right);
  return sign === undefined ? NotImplemented : sign >= 0;
}
