// What changes a list.

const isList = Array.isArray;

// class list
const PyList = builtinType("list", PyObject);

// def list.__init__(self, iterable=..., /)
function listInit(self, iterable = NO_ITEMS) {
  self.length = 0;
  return listExtend(self, iterable);
}

// def list.append(self, value, /)
function listAppend(self, value) {
  self.push(value);
  return null;
}

// def list.extend(self, iterable, /)
function listExtend(self, iterable) {
  each(unbox(iterable) === self ? self.slice() : iterable, (value) => self.push(value));
  return null;
}

// def list.__iadd__(self, iterable, /)
function listAddInPlace(self, iterable) {
  listExtend(self, iterable);
  return self;
}

// def list.__imul__(self, count, /)
function listRepeatInPlace(self, count) {
  const repeated = sequenceRepeat(self, count);
  if (repeated === NotImplemented) return repeated;
  listInit(self, repeated);
  return self;
}

// def list.insert(self, index, value, /)
function listInsert(self, index, value) {
  self.splice(asIndex(index), 0, value);
  return null;
}

// def list.pop(self, index=..., /)
function listPop(self, index = -1) {
  if (typeof index !== "number") index = asIndex(index);
  if (self.length === 0) fail(PyIndexError, "pop from empty list");
  if (index === -1) return self.pop();
  return index === 0 ? popFirst(self) : self.splice(positionIn(self.length, index, "pop"), 1)[0];
}

// def list.remove(self, value, /)
function listRemove(self, value) {
  const index = findItem(self, value, 0, Infinity);
  if (index < 0) failValue("list.remove(x): x not in list");
  self.splice(index, 1);
  return null;
}

// def list.clear(self, /)
function listClear(self) {
  self.length = 0;
  return null;
}

// def list.copy(self, /)
function listCopy(self) {
  return self.slice();
}

// def list.reverse(self, /)
function listReverse(self) {
  self.reverse();
  return null;
}

// def list.__setitem__(self, key, value, /)
function listSetItem(self, key, value) {
  if (key instanceof Slice) return listSetSlice(self, sliceRange(key, self.length), toArray(value));
  self[positionIn(self.length, key, "list", "assignment ")] = value;
  return null;
}

function listSetSlice(self, [start, , step, count], values) {
  if (values.length === count) {
    values.forEach((value, i) => (self[start + i * step] = value));
  } else if (step === 1) {
    listExtend(self, values.concat(self.splice(start).slice(count)));
  } else {
    failValue(`attempt to assign sequence of size ${values.length} to extended slice of size ${count}`);
  }
  return null;
}

// def list.__delitem__(self, key, /)
function listDeleteItem(self, key) {
  if (key instanceof Slice) {
    const [start, , step, count] = sliceRange(key, self.length);
    if (step === 1) {
      self.splice(start, count);
    } else {
      for (let i = 0; i < count; i++) self[start + i * step] = undefined;
      listInit(
        self,
        self.filter((value) => value !== undefined)
      );
    }
  } else {
    self.splice(positionIn(self.length, key, "list", "assignment "), 1);
  }
  return null;
}
