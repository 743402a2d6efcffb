// set and frozenset. They keep insertion order, which Python leaves to the implementation.

class HashSet {
  constructor() {
    this.table = new Map();
    this.buckets = null;
  }
}

class FrozenSet {
  constructor() {
    this.table = new Map();
    this.buckets = null;
  }
}

// class set
const PySet = builtinType("set", PyObject, HashSet);

// class frozenset
const PyFrozenSet = builtinType("frozenset", PyObject, FrozenSet);

function fillSet(target, iterable = NO_ITEMS) {
  const cursor = iterate(iterable);
  for (let value; (value = cursor.step()) !== undefined;) tableSet(target, value, null);
  return target;
}

// def set(iterable=..., /)
function newSet(iterable) {
  return fillSet(new HashSet(), iterable);
}

// def frozenset(iterable=..., /)
function newFrozenSet(iterable) {
  return fillSet(new FrozenSet(), iterable);
}

// def set.__init__(self, iterable=..., /)
function setInit(self, iterable) {
  tableClear(self);
  fillSet(self, iterable);
  return null;
}

function isSet(value) {
  return value !== null && value.table !== undefined && !isInstance(value, PyDict);
}

// A set or a view of a dict's keys or items.
function isSetLike(value) {
  return isSet(value) || (value !== null && value.dict !== undefined && typeName(value) !== "dict_values");
}

function setLike(model, iterable) {
  return isInstance(model, PyFrozenSet) ? newFrozenSet(iterable) : newSet(iterable);
}

function asSet(iterable) {
  return isSet(iterable) ? iterable : newSet(iterable);
}

// A set may be looked up as the frozenset that it equals.
function memberKey(value) {
  return value instanceof HashSet ? newFrozenSet(value) : value;
}

// def set|frozenset.__contains__(self, value, /)
function setContains(self, value) {
  return tableContains(self, memberKey(value));
}

// def set.add(self, value, /)
function setAdd(self, value) {
  tableSet(self, value, null);
  return null;
}

// def set.discard(self, value, /)
function setDiscard(self, value) {
  tableDelete(self, memberKey(value));
  return null;
}

// def set.remove(self, value, /)
function setRemove(self, value) {
  return tableDelete(self, memberKey(value)) === undefined ? fail(PyKeyError, value) : null;
}

// def set.pop(self, /)
function setPop(self) {
  const value = self.table.keys().next().value;
  if (value === undefined) fail(PyKeyError, "pop from an empty set");
  tableDelete(self, value);
  return value;
}

// def set|frozenset.copy(self, /)
function setCopy(self) {
  return copyTable(self, setLike(self));
}

// def set|frozenset.__repr__(self, /)
function setRepr(self) {
  if (self.table.size === 0) return typeName(self) + "()";
  const braces = `{${Array.from(self.table.keys(), (value) => repr(value)).join(", ")}}`;
  return self instanceof HashSet ? braces : `${typeName(self)}(${braces})`;
}

// def frozenset.__hash__(self, /)
function frozenSetHash(self) {
  if (linked(exactTupleHash)) return exactSetHash([...self.table.keys()]);
  let result = 0;
  for (const value of self.table.keys()) result ^= tupleHash(tuple([value]));
  return result;
}
