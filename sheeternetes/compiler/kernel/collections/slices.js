// Slices, and positions in sequences.

class Slice {
  constructor(start, stop, step) {
    this.start = start;
    this.stop = stop;
    this.stride = step;
  }
}

// class slice
const PySlice = builtinType("slice", PyObject, Slice);

// def slice(start, stop=..., step=..., /)
function newSlice(start, stop, step = null) {
  return stop === undefined ? new Slice(null, start, null) : new Slice(start, stop, step);
}

// One end of a slice, clamped to [low, high].
function sliceBound(bound, length, fallback, low, high) {
  if (bound === null || bound === undefined) return fallback;
  if (typeof bound !== "number" && !slotsOf(bound).m$__index__) {
    failType("slice indices must be integers or None or have an __index__ method");
  }
  const index = Number(asInt(bound));
  return index < 0 ? Math.max(index + length, low) : Math.min(index, high);
}

// Gives [start, stop, step, count].
function sliceRange(slice, length) {
  const step = slice.stride === null ? 1 : Number(asInt(slice.stride));
  if (step === 0) failValue("slice step cannot be zero");
  const [low, high] = step > 0 ? [0, length] : [-1, length - 1];
  const start = sliceBound(slice.start, length, step > 0 ? low : high, low, high);
  const stop = sliceBound(slice.stop, length, step > 0 ? high : low, low, high);
  return [start, stop, step, Math.max(Math.ceil((stop - start) / step), 0)];
}

// Works on anything with `length` and `slice`; a stepped slice is always a plain array.
function sliceArray(array, slice) {
  const [start, stop, step, count] = sliceRange(slice, array.length);
  if (step === 1) return array.slice(start, stop);
  const result = [];
  for (let i = 0; i < count; i++) result.push(array[start + i * step]);
  return result;
}

// `container[start:stop]`
function getSlice(container, start, stop) {
  // Dropping a few characters from the front of a long string needs no scan of the rest.
  if (typeof container === "string" && stop === null && typeof start === "number" && start >= 0 && start < 50) {
    const front = container.slice(0, 2 * start);
    return container.slice(isSimple(front) ? start : widePoints(front).slice(0, start).join("").length);
  }
  if (isList(container) || (typeof container === "string" && isSimple(container))) {
    const length = container.length;
    return container.slice(sliceBound(start, length, 0, 0, length), sliceBound(stop, length, length, 0, length));
  }
  return getOtherItem(container, new Slice(start, stop, null));
}

function positionIn(length, key, kind, action = "") {
  if (typeof key !== "number" && !slotsOf(key).m$__index__) {
    failType(`${kind} indices must be integers or slices, not ${typeName(key)}`);
  }
  const index = Number(asInt(key));
  if (index >= length || index < -length) fail(PyIndexError, `${kind} ${action}index out of range`);
  return index < 0 ? index + length : index;
}

// property slice|range.start(self)
function sliceStart(self) {
  return self.start;
}

// property slice|range.stop(self)
function sliceStop(self) {
  return self.stop;
}

// property slice|range.step(self)
function sliceStep(self) {
  return self.stride;
}

// def slice.indices(self, length, /)
function sliceIndices(self, length) {
  if (rangeBound(length) < 0) failValue("length should not be negative");
  return tuple([...sliceRange(self, rangeBound(length)).slice(0, 2), self.stride === null ? 1 : asInt(self.stride)]);
}

function sliceParts(self) {
  return tuple([self.start, self.stop, self.stride]);
}

// def slice.__repr__(self, /)
function sliceRepr(self) {
  return "slice" + repr(sliceParts(self));
}

// def slice.__eq__(self, other, /)
function sliceEquals(self, other) {
  return other instanceof Slice ? equal(sliceParts(self), sliceParts(other)) : NotImplemented;
}
