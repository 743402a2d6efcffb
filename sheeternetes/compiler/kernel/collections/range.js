// range.

class Range {
  constructor(start, stop, step) {
    this.start = start;
    this.stop = stop;
    this.stride = step;
    this.count = Math.max(Math.ceil((stop - start) / step), 0);
  }
}

// class range
const PyRange = builtinType("range", PyObject, Range);

// The compiler also uses this for `for ... in range(...)`, which it turns into a counting loop.
function rangeBound(value) {
  const bound = Number(asInt(value));
  return Math.abs(bound) <= 9e15 ? bound : unsupported("a range past 9 * 10**15");
}

// def range(start, stop=..., step=..., /)
function newRange(start, stop, step = 1) {
  if (stop === undefined) return new Range(0, rangeBound(start), 1);
  const range = new Range(rangeBound(start), rangeBound(stop), rangeBound(step));
  return range.stride === 0 ? failValue("range() arg 3 must not be zero") : range;
}

class RangeCursor extends Cursor {
  constructor(start, step, count) {
    super();
    this.last = start - step;
    this.stride = step;
    this.left = count;
  }

  step() {
    return this.left-- > 0 ? (this.last += this.stride) : undefined;
  }
}

// def range.__iter__(self, /)
function rangeIterate(self) {
  return new RangeCursor(self.start, self.stride, self.count);
}

// def range.__reversed__(self, /)
function rangeReversed(self) {
  return new RangeCursor(self.start + (self.count - 1) * self.stride, -self.stride, self.count);
}

// def range.__len__(self, /)
function rangeLength(self) {
  return self.count;
}

// def range.__getitem__(self, key, /)
function rangeGetItem(self, key) {
  const at = (index) => self.start + index * self.stride;
  if (!(key instanceof Slice)) return at(positionIn(self.count, key, "range object"));
  const [start, stop, step] = sliceRange(key, self.count);
  return newRange(...[at(start), at(stop), step * self.stride].map(fromWhole));
}

function rangeFind(self, wanted) {
  if (!isInt(wanted)) return findItem(toArray(self), wanted, 0, Infinity);
  const value = Number(wanted);
  const index = (value - self.start) / self.stride + 0;
  return (value - self.start) % self.stride === 0 && index >= 0 && index < self.count ? index : -1;
}

// def range.__contains__(self, value, /)
function rangeContains(self, value) {
  return rangeFind(self, value) >= 0;
}

// def range.index(self, value, /)
function rangeIndex(self, value) {
  const index = rangeFind(self, value);
  return index < 0 ? failValue(`${repr(value)} is not in range`) : index;
}

// def range.count(self, value, /)
function rangeCount(self, value) {
  return +rangeContains(self, value);
}

// Equal ranges have equal keys.
function rangeKey(self) {
  return tuple([self.count, self.count ? self.start : 0, self.count > 1 ? self.stride : 0]);
}

// def range.__eq__(self, other, /)
function rangeEquals(self, other) {
  return other instanceof Range ? equal(rangeKey(self), rangeKey(other)) : NotImplemented;
}

// def range.__hash__(self, /)
function rangeHash(self) {
  return hash(rangeKey(self));
}

// def range.__repr__(self, /)
function rangeRepr(self) {
  return `range(${self.start}, ${self.stop}${self.stride === 1 ? "" : ", " + self.stride})`;
}
