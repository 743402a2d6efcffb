// Finding in bytes and bytearray. It works on the octets themselves, so a search costs only as far as it looks.

function soughtOctets(value) {
  if (isBytesLike(value)) return value.octets;
  if (slotsOf(value).m$__index__) return new Uint8Array([asOctet(value)]);
  return failType(`argument should be integer or bytes-like object, not '${typeName(value)}'`);
}

function hasOctetsAt(octets, part, at) {
  for (let i = 0; i < part.length; i++) if (octets[at + i] !== part[i]) return false;
  return true;
}

// def bytes|bytearray.find(self, sub, start=..., end=..., /) -> int
function bytesFind({ octets }, value, start, end) {
  const bounds = searchBounds(octets.length, start, end);
  const part = soughtOctets(value);
  if (!bounds) return -1;
  for (let at = bounds[0], last = bounds[1] - part.length; at <= last; at++) {
    if (hasOctetsAt(octets, part, at)) return at;
  }
  return -1;
}

// def bytes|bytearray.rfind(self, sub, start=..., end=..., /) -> int
function bytesFindLast({ octets }, value, start, end) {
  const bounds = searchBounds(octets.length, start, end);
  const part = soughtOctets(value);
  if (!bounds) return -1;
  for (let at = bounds[1] - part.length; at >= bounds[0]; at--) if (hasOctetsAt(octets, part, at)) return at;
  return -1;
}

// def bytes|bytearray.index(self, sub, start=..., end=..., /) -> int
function bytesIndex(self, part, start, end) {
  return foundIndex(bytesFind(self, part, start, end), "subsection");
}

// def bytes|bytearray.rindex(self, sub, start=..., end=..., /) -> int
function bytesLastIndex(self, part, start, end) {
  return foundIndex(bytesFindLast(self, part, start, end), "subsection");
}

// def bytes|bytearray.__contains__(self, part, /)
function bytesContains(self, part) {
  if (slotsOf(part).m$__index__) return self.octets.includes(asOctet(part));
  return bytesFind(self, bytesOf(asOctets(part))) >= 0;
}

// def bytes|bytearray.count(self, sub, start=..., end=..., /) -> int
function bytesCount({ octets }, value, start, end) {
  const bounds = searchBounds(octets.length, start, end);
  const part = textFromUnits(soughtOctets(value));
  return bounds ? strCount(textFromUnits(octets.subarray(...bounds)), part) : 0;
}

function hasOctetAffix(octets, affixes, start, end, method) {
  const bounds = searchBounds(octets.length, start, end);
  const fits = (value) => {
    const part = asOctets(value);
    if (!bounds || bounds[1] - bounds[0] < part.length) return false;
    return hasOctetsAt(octets, part, method === "startswith" ? bounds[0] : bounds[1] - part.length);
  };
  if (isBytesLike(affixes)) return fits(affixes);
  if (isInstance(affixes, PyTuple)) return affixes.items.some(fits);
  return failType(`${method} first arg must be bytes or a tuple of bytes, not ${typeName(affixes)}`);
}

// def bytes|bytearray.startswith(self, prefix, start=..., end=..., /) -> bool
function bytesStartsWith(self, prefix, start, end) {
  return hasOctetAffix(self.octets, prefix, start, end, "startswith");
}

// def bytes|bytearray.endswith(self, suffix, start=..., end=..., /) -> bool
function bytesEndsWith(self, suffix, start, end) {
  return hasOctetAffix(self.octets, suffix, start, end, "endswith");
}
