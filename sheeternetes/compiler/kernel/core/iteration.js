// Iteration. Every built-in iterator is a Cursor: `step()` gives the next value, or undefined from the end on.

const PyIterator = builtinType("iterator", PyObject);

const Cursor = PyIterator.Instance;

class FunctionCursor extends Cursor {
  constructor(step) {
    super();
    this.step = step;
  }
}

function cursorFrom(step) {
  return new FunctionCursor(step);
}

const NO_ITEMS = [];

class ArrayCursor extends Cursor {
  constructor(array) {
    super();
    this.array = array;
    this.index = 0;
  }

  step() {
    if (this.index < this.array.length) return this.array[this.index++];
    this.array = NO_ITEMS;
    return undefined;
  }
}

// def iterator.__iter__(self, /)
function cursorSelf(self) {
  return self;
}

// def iterator.__next__(self, /)
function cursorNext(self) {
  const value = self.step();
  return value === undefined ? failStop(self) : value;
}

function failStop(cursor) {
  const result = cursor.result;
  cursor.result = undefined;
  return result === undefined || result === null ? fail(PyStopIteration) : fail(PyStopIteration, result);
}

function pythonIterator(iterable) {
  const slots = slotsOf(iterable);
  if (slots.m$__iter__) {
    const iterator = slots.m$__iter__(iterable);
    if (!slotsOf(iterator).m$__next__) failType(`iter() returned non-iterator of type '${typeName(iterator)}'`);
    return iterator;
  }
  if (!slots.m$__getitem__ || slots.$__iter__ === null) failType(`'${typeName(iterable)}' object is not iterable`);
  let index = 0;
  const item = () => unless(PyIndexError, () => slots.m$__getitem__(iterable, index++));
  return cursorFrom(() => {
    const value = index < 0 ? undefined : unless(PyStopIteration, item);
    if (value === undefined) index = -1;
    return value;
  });
}

function iterate(iterable) {
  if (isList(iterable)) return new ArrayCursor(iterable);
  if (iterable instanceof Cursor) return iterable;
  if (iterable instanceof Tuple) return new ArrayCursor(iterable.items);
  const iterator = pythonIterator(iterable);
  if (iterator instanceof Cursor) return iterator;
  return cursorFrom(() => unless(PyStopIteration, () => slotsOf(iterator).m$__next__(iterator)));
}

// A compiled loop indexes a list itself.
function loopSource(iterable) {
  return isList(iterable) ? iterable : iterate(iterable);
}

function each(iterable, visit) {
  const cursor = iterate(iterable);
  for (let value; (value = cursor.step()) !== undefined;) visit(value);
}

// The items, in an array that may be the iterable's own: read it at once, and do not change it.
function viewArray(iterable) {
  return isList(iterable) ? iterable : iterable instanceof Tuple ? iterable.items : toArray(iterable);
}

// def list(iterable=..., /) -> list
function toArray(iterable = NO_ITEMS) {
  if (isList(iterable)) return iterable.slice();
  const array = [];
  const cursor = iterate(iterable);
  for (let value; (value = cursor.step()) !== undefined;) array.push(value);
  return array;
}

// For a display or call with starred items: each part is an array.
function joinArrays(...parts) {
  return NO_ITEMS.concat(...parts);
}

// `a, b = iterable`
function unpack(iterable, count) {
  const items = isList(iterable) ? iterable.slice(0, count + 1) : iterable instanceof Tuple && iterable.items;
  if (items.length === count) return items;
  const values = [];
  const cursor = iterate(iterable);
  for (let value; (value = cursor.step()) !== undefined;) {
    if (values.push(value) > count) failValue(`too many values to unpack (expected ${count})`);
  }
  if (values.length < count) failValue(`not enough values to unpack (expected ${count}, got ${values.length})`);
  return values;
}

// `a, *rest, b = iterable`
function unpackStarred(iterable, before, after) {
  const values = toArray(iterable);
  const rest = values.length - before - after;
  if (rest < 0) failValue(`not enough values to unpack (expected at least ${before + after}, got ${values.length})`);
  values.splice(before, 0, values.splice(before, rest));
  return values;
}

// def iter(obj, sentinel=..., /)
function iter(source, sentinel) {
  if (linked(typeOfValue) && sentinel === undefined) return withIteratorType(pythonIterator(source), source, "");
  if (sentinel === undefined) return pythonIterator(source);
  if (typeof source !== "function") failType("iter(v, w): v must be callable");
  let done = false;
  return cursorFrom(() => {
    const value = done ? undefined : unless(PyStopIteration, source);
    done = value === undefined || sameOrEqual(value, sentinel);
    return done ? undefined : value;
  });
}

// def next(iterator, default=..., /)
function next(iterator, fallback) {
  const method = slotsOf(iterator).m$__next__ || failType(`'${typeName(iterator)}' object is not an iterator`);
  if (fallback === undefined) return method(iterator);
  const value = iterator instanceof Cursor ? iterator.step() : unless(PyStopIteration, () => method(iterator));
  return value === undefined ? fallback : value;
}
