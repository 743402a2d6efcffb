// bytes, and what it shares with bytearray as a sequence. `octets` is a Uint8Array of exactly the content.

class Bytes {
  constructor(octets) {
    this.octets = octets;
  }
}

// class bytes
const PyBytes = builtinType("bytes", PyObject, Bytes);

// Takes a Uint8Array, which must not change afterwards.
function bytesOf(octets) {
  return new Bytes(octets);
}

function bytesFromLatin1(text) {
  return new Bytes(latin1Octets(text));
}

function latin1Octets(text) {
  const octets = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) octets[i] = text.charCodeAt(i);
  return octets;
}

// One character for each item of a typed array.
function textFromUnits(units) {
  let text = "";
  for (let i = 0; i < units.length; i += 8192) text += String.fromCharCode.apply(null, units.subarray(i, i + 8192));
  return text;
}

function isBytesLike(value) {
  return value !== null && value.octets !== undefined;
}

function asOctets(value) {
  return isBytesLike(value) ? value.octets : failType(`a bytes-like object is required, not '${typeName(value)}'`);
}

function asLatin1(value) {
  return textFromUnits(asOctets(value));
}

function asOctet(value, subject = "byte") {
  const octet = asInt(value);
  return octet >= 0 && octet < 256 ? octet : failValue(subject + " must be in range(0, 256)");
}

// A bytes or a bytearray, whichever `model` is.
function bytesLike(model, octets) {
  return new (model.Native || Bytes)(octets);
}

// def bytes(source=..., encoding=..., errors=...)
function newBytes(source, encoding, errors) {
  const convert = source !== undefined && encoding === undefined && errors === undefined && slotsOf(source).m$__bytes__;
  if (!convert) return new Bytes(newOctets(source, encoding, errors, "bytes"));
  const result = convert(source);
  return isInstance(result, PyBytes) ? result : failType(`__bytes__ returned non-bytes (type ${typeName(result)})`);
}

function newOctets(source = 0, encoding, errors, kind) {
  if (typeof unbox(source) === "string") {
    if (encoding === undefined) failType("string argument without an encoding");
    return strEncode(unbox(source), encoding, errors).octets;
  }
  if (encoding !== undefined) failType("encoding without a string argument");
  if (errors !== undefined) failType("errors without a string argument");
  if (!slotsOf(source).m$__index__) return copiedOctets(source, kind);
  return asIndex(source) < 0 ? failValue("negative count") : new Uint8Array(asIndex(source));
}

// From a bytes-like object or an iterable of ints.
function copiedOctets(source, kind) {
  if (isBytesLike(source)) return source.octets.slice();
  const slots = slotsOf(source);
  if (typeof source === "string" || !(slots.m$__iter__ || slots.m$__getitem__)) {
    failType(`cannot convert '${typeName(source)}' object to ${kind}`);
  }
  return new Uint8Array(viewArray(source).map((item) => asOctet(item, kind === "bytes" ? kind : "byte")));
}

// def bytes.__bytes__(self, /)
function plainBytes(self) {
  return self instanceof Bytes ? self : new Bytes(self.octets);
}

// def bytes|bytearray.__len__(self, /)
function bytesLength(self) {
  return self.octets.length;
}

// def bytes|bytearray.__getitem__(self, key, /)
function bytesGetItem(self, key) {
  const octets = self.octets;
  if (typeof key === "number" && key >= 0 && key < octets.length) return octets[key];
  if (key instanceof Slice) {
    const part = sliceArray(octets, key);
    return bytesLike(self, isList(part) ? new Uint8Array(part) : part);
  }
  if (!self.Native && typeof key === "number" && octets[key + octets.length] === undefined) {
    fail(PyIndexError, "index out of range");
  }
  return octets[positionIn(octets.length, key, self.Native ? "bytearray" : "byte")];
}

// def bytes.__iter__(self, /)
function bytesIterate(self) {
  return new ArrayCursor(self.octets);
}

function joinOctets(parts) {
  const result = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  let at = 0;
  for (const part of parts) {
    result.set(part, at);
    at += part.length;
  }
  return result;
}

function failConcatenation(self, other) {
  failType(`can't concat ${typeName(other)} to ${typeName(self)}`);
}

// def bytes|bytearray.__add__(self, other, /)
function bytesConcatenate(self, other) {
  if (isBytesLike(other)) return bytesLike(self, joinOctets([self.octets, other.octets]));
  return slotsOf(other).m$__radd__ ? NotImplemented : failConcatenation(self, other);
}

// def bytes|bytearray.__mul__(self, count, /)
// def bytes|bytearray.__rmul__(self, count, /)
function bytesRepeat(self, count) {
  const times = repeatCount(count);
  if (times === undefined) return NotImplemented;
  const result = new Uint8Array(self.octets.length * times);
  if (times) result.set(self.octets);
  for (let filled = self.octets.length; filled < result.length; filled *= 2) result.copyWithin(filled, 0, filled);
  return bytesLike(self, result);
}

// Applies `test` to a number with the sign of the comparison.
function compareBytes(self, other, test) {
  if (!isBytesLike(other)) return NotImplemented;
  const left = self.octets;
  const right = other.octets;
  const shared = Math.min(left.length, right.length);
  let i = 0;
  while (i < shared && left[i] === right[i]) i++;
  return test(i < shared ? left[i] - right[i] : left.length - right.length);
}

// def bytes|bytearray.__eq__(self, other, /)
function bytesEquals(self, other) {
  return compareBytes(self, other, (sign) => sign === 0);
}

// def bytes|bytearray.__lt__(self, other, /)
function bytesLess(self, other) {
  return compareBytes(self, other, (sign) => sign < 0);
}

// def bytes|bytearray.__le__(self, other, /)
function bytesLessOrEqual(self, other) {
  return compareBytes(self, other, (sign) => sign <= 0);
}

// def bytes|bytearray.__gt__(self, other, /)
function bytesGreater(self, other) {
  return compareBytes(self, other, (sign) => sign > 0);
}

// def bytes|bytearray.__ge__(self, other, /)
function bytesGreaterOrEqual(self, other) {
  return compareBytes(self, other, (sign) => sign >= 0);
}

// def bytes.__hash__(self, /)
function bytesHash(self) {
  return strHash(asLatin1(self));
}

// def bytes.__repr__(self, /)
function bytesRepr(self) {
  return "b" + ascii(asLatin1(self));
}
