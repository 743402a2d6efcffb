// tuple, and what it shares with list.

class Tuple {
  constructor(items) {
    this.items = items;
  }
}

// class tuple
const PyTuple = builtinType("tuple", PyObject, Tuple);

function tuple(items) {
  return new Tuple(items);
}

// def tuple(iterable=..., /)
function newTuple(iterable) {
  return iterable instanceof Tuple ? iterable : new Tuple(toArray(iterable));
}

function itemsOf(sequence) {
  return isList(sequence) ? sequence : sequence.items;
}

function sequenceLike(model, items) {
  return isList(model) ? items : new Tuple(items);
}

// The items of `other` if it is the same kind of sequence as `model`, else undefined.
function matchingItems(model, other) {
  if (!isList(model)) return isInstance(other, PyTuple) ? other.items : undefined;
  return isList(unbox(other)) ? unbox(other) : undefined;
}

// def list|tuple.__len__(self, /)
function sequenceLength(self) {
  return itemsOf(self).length;
}

// def list|tuple.__iter__(self, /)
function sequenceIterate(self) {
  return new ArrayCursor(itemsOf(self));
}

// def list|tuple.__reversed__(self, /)
function sequenceReversed(self) {
  const items = itemsOf(self);
  let index = items.length;
  return cursorFrom(() => (index > 0 && index <= items.length ? items[--index] : void (index = 0)));
}

// def list|tuple.__getitem__(self, key, /)
function sequenceGetItem(self, key) {
  const items = itemsOf(self);
  if (typeof key === "number" && key >= 0 && key < items.length) return items[key];
  if (key instanceof Slice) return sequenceLike(self, sliceArray(items, key));
  return items[positionIn(items.length, key, isList(self) ? "list" : "tuple")];
}

function findItem(items, value, start, stop) {
  for (let i = start; i < stop && i < items.length; i++) if (sameOrEqual(items[i], value)) return i;
  return -1;
}

// def list|tuple.__contains__(self, value, /)
function sequenceContains(self, value) {
  return findItem(itemsOf(self), value, 0, Infinity) >= 0;
}

// def list|tuple.index(self, value, start=..., stop=..., /)
function sequenceIndex(self, value, start, stop) {
  const items = itemsOf(self);
  const { length } = items;
  const index = findItem(
    items,
    value,
    sliceBound(start, length, 0, 0, length),
    sliceBound(stop, length, length, 0, length)
  );
  if (index >= 0) return index;
  return failValue(isList(self) ? `${repr(value)} is not in list` : "tuple.index(x): x not in tuple");
}

// def list|tuple.count(self, value, /)
function sequenceCount(self, value) {
  return itemsOf(self).filter((item) => sameOrEqual(item, value)).length;
}

// def list|tuple.__add__(self, other, /)
function sequenceConcatenate(self, other) {
  const items = matchingItems(self, other);
  if (items) return sequenceLike(self, itemsOf(self).concat(items));
  if (slotsOf(other).m$__radd__) return NotImplemented;
  return failType(`can only concatenate ${typeName(self)} (not "${typeName(other)}") to ${typeName(self)}`);
}

// How many times `sequence * count` repeats, or undefined if `count` is no integer.
function repeatCount(count) {
  return typeof count === "number" || slotsOf(count).m$__index__ ? Math.max(asIndex(count), 0) : undefined;
}

const MAX_REPEATED_ITEMS = 2 ** 27;

// def list|tuple.__mul__(self, count, /)
// def list|tuple.__rmul__(self, count, /)
function sequenceRepeat(self, count) {
  const items = itemsOf(self);
  const times = repeatCount(count);
  if (times === undefined) return NotImplemented;
  const total = times * items.length;
  if (total > MAX_REPEATED_ITEMS) fail(PyMemoryError);
  if (items.length === 1) return sequenceLike(self, new Array(total).fill(items[0]));
  const result = [];
  for (let i = 0; i < total; i++) result.push(items[i % items.length]);
  return sequenceLike(self, result);
}

function firstDifference(left, right) {
  let i = 0;
  while (i < left.length && i < right.length && (left[i] === right[i] || equal(left[i], right[i]))) i++;
  return i;
}

// def list|tuple.__eq__(self, other, /)
function sequenceEquals(self, other) {
  const theirs = matchingItems(self, other);
  return theirs ? sameItems(itemsOf(self), theirs) : NotImplemented;
}

function sameItems(left, right) {
  return left.length === right.length && firstDifference(left, right) === left.length;
}

function orderSequences(self, other, compare) {
  const left = itemsOf(self);
  const right = matchingItems(self, other);
  if (!right) return NotImplemented;
  const i = firstDifference(left, right);
  return i < left.length && i < right.length ? compare(left[i], right[i]) : compare(left.length, right.length);
}

// def list|tuple.__lt__(self, other, /)
function sequenceLess(self, other) {
  return orderSequences(self, other, lt);
}

// def list|tuple.__le__(self, other, /)
function sequenceLessOrEqual(self, other) {
  return orderSequences(self, other, le);
}

// def list|tuple.__gt__(self, other, /)
function sequenceGreater(self, other) {
  return orderSequences(self, other, gt);
}

// def list|tuple.__ge__(self, other, /)
function sequenceGreaterOrEqual(self, other) {
  return orderSequences(self, other, ge);
}

// def list|tuple.__repr__(self, /)
function sequenceRepr(self) {
  const items = itemsOf(self);
  const [open, close] = isList(self) ? "[]" : "()";
  const comma = open === "(" && items.length === 1 ? "," : "";
  return containerRepr(
    self,
    open + "..." + close,
    () => open + items.map((item) => repr(item)).join(", ") + comma + close
  );
}

// def tuple.__hash__(self, /)
function tupleHash(self) {
  const { items } = self;
  if (linked(exactTupleHash)) return exactTupleHash(items);
  let result = items.length;
  for (let i = 0; i < items.length; i++) {
    const code = typeof items[i] === "number" && items[i] !== -1 ? items[i] : hash(items[i]);
    result = Math.imul(result ^ (typeof code === "number" ? code : Number(code)), 0x9e3779b1);
    result ^= result >>> 15;
  }
  // Thirty bits stay unboxed in every engine.
  return result >>> 2;
}
