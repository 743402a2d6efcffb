// What changes a bytearray. Its `octets` is a view of a buffer of its own, which has room to grow.

class ByteArray {
  constructor(octets) {
    this.octets = octets;
    this.Native = ByteArray;
  }
}

// class bytearray
const PyByteArray = builtinType("bytearray", PyObject, ByteArray);

// def bytearray(source=..., encoding=..., errors=...)
function newByteArray(source, encoding, errors) {
  return new ByteArray(newOctets(source, encoding, errors, "bytearray"));
}

// def bytearray.__init__(self, /, source=..., encoding=..., errors=...)
function byteArrayInit(self, source, encoding, errors) {
  self.octets = newOctets(source, encoding, errors, "bytearray");
  return null;
}

function resizeOctets(self, length) {
  const { buffer, byteOffset } = self.octets;
  if (byteOffset + length <= buffer.byteLength) {
    self.octets = new Uint8Array(buffer, byteOffset, length);
  } else {
    const grown = new Uint8Array(length + (length >> 1) + 16);
    grown.set(self.octets);
    self.octets = grown.subarray(0, length);
  }
}

// Replaces `count` octets from `start` on. `added` must not be a view of the same buffer.
function spliceOctets(self, start, count, added) {
  const old = self.octets;
  if (start === 0 && added.length <= count) {
    self.octets = old.subarray(count - added.length);
  } else if (added.length !== count) {
    resizeOctets(self, old.length - count + added.length);
    if (start + count < old.length) self.octets.set(old.subarray(start + count), start + added.length);
  }
  self.octets.set(added, start);
  return null;
}

// def bytearray.append(self, item, /)
function byteArrayAppend(self, item) {
  const octet = asOctet(item);
  const length = self.octets.length;
  resizeOctets(self, length + 1);
  self.octets[length] = octet;
  return null;
}

// def bytearray.extend(self, iterable_of_ints, /)
function byteArrayExtend(self, iterable) {
  const added = copiedOctets(typeof iterable === "string" ? toArray(iterable) : iterable, "bytearray");
  return spliceOctets(self, self.octets.length, 0, added);
}

// def bytearray.__iadd__(self, other, /)
function byteArrayAddInPlace(self, other) {
  if (!isBytesLike(other)) failConcatenation(self, other);
  byteArrayExtend(self, other);
  return self;
}

// def bytearray.__imul__(self, count, /)
function byteArrayRepeatInPlace(self, count) {
  const repeated = bytesRepeat(self, count);
  if (repeated === NotImplemented) return repeated;
  self.octets = repeated.octets;
  return self;
}

// def bytearray.insert(self, index, item, /)
function byteArrayInsert(self, index, item) {
  const length = self.octets.length;
  return spliceOctets(self, sliceBound(asIndex(index), length, 0, 0, length), 0, [asOctet(item)]);
}

// def bytearray.pop(self, index=..., /) -> int
function byteArrayPop(self, index = -1) {
  const wanted = asIndex(index);
  if (self.octets.length === 0) fail(PyIndexError, "pop from empty bytearray");
  const position = positionIn(self.octets.length, wanted, "pop");
  const octet = self.octets[position];
  spliceOctets(self, position, 1, NO_ITEMS);
  return octet;
}

// def bytearray.remove(self, value, /)
function byteArrayRemove(self, value) {
  const position = self.octets.indexOf(asOctet(value));
  return position < 0 ? failValue("value not found in bytearray") : spliceOctets(self, position, 1, NO_ITEMS);
}

// def bytearray.clear(self, /)
function byteArrayClear(self) {
  self.octets = new Uint8Array(0);
  return null;
}

// def bytearray.copy(self, /)
function byteArrayCopy(self) {
  return new ByteArray(self.octets.slice());
}

// def bytearray.reverse(self, /)
function byteArrayReverse(self) {
  self.octets.reverse();
  return null;
}

// def bytearray.__setitem__(self, key, value, /)
function byteArraySetItem(self, key, value) {
  if (key instanceof Slice) return byteArraySetSlice(self, key, value);
  const octet = asOctet(value);
  self.octets[positionIn(self.octets.length, key, "bytearray")] = octet;
  return null;
}

function byteArraySetSlice(self, slice, value) {
  const [start, , step, count] = sliceRange(slice, self.octets.length);
  if (typeof value === "string" || isInt(value)) {
    failType("can assign only bytes, buffers, or iterables of ints in range(0, 256)");
  }
  const added = copiedOctets(value, "bytearray");
  if (step === 1) return spliceOctets(self, start, count, added);
  if (added.length === 0) {
    const isKept = (octet, i) => (i - start) % step !== 0 || (i - start) / step < 0 || (i - start) / step >= count;
    self.octets = self.octets.filter(isKept);
  } else if (added.length === count) {
    added.forEach((octet, i) => (self.octets[start + i * step] = octet));
  } else {
    failValue(`attempt to assign bytes of size ${added.length} to extended slice of size ${count}`);
  }
  return null;
}

// def bytearray.__delitem__(self, key, /)
function byteArrayDeleteItem(self, key) {
  if (key instanceof Slice) return byteArraySetSlice(self, key, NO_ITEMS);
  return spliceOctets(self, positionIn(self.octets.length, key, "bytearray"), 1, NO_ITEMS);
}

// def bytearray.__iter__(self, /)
function byteArrayIterate(self) {
  let index = 0;
  return cursorFrom(() => (index < self.octets.length ? self.octets[index++] : void (index = Infinity)));
}

// Unlike bytes, it escapes an apostrophe even between double quotes.
// def bytearray.__repr__(self, /)
function byteArrayRepr(self) {
  const literal = bytesRepr(self);
  return `${typeName(self)}(${literal[1] === '"' ? literal.replace(/'/g, "\\'") : literal})`;
}
