// int.to_bytes and int.from_bytes.

function isLittleEndian(byteOrder) {
  const name = asStr(byteOrder);
  return name === "little" || (name !== "big" && failValue("byteorder must be either 'little' or 'big'"));
}

// def int.to_bytes(self, /, length=..., byteorder=..., *, signed=...)
function intToBytes(self, length = 1, byteOrder = "big", signed = false) {
  const size = asIndex(length);
  const isLittle = isLittleEndian(byteOrder);
  const isSigned = truthy(signed);
  if (size < 0) failValue("length argument must be non-negative");
  if (self < 0 && !isSigned) fail(PyOverflowError, "can't convert negative int to unsigned");
  // A negative int's octets are those of its complement, inverted.
  const magnitude = self < 0 ? invert(self) : plainInt(self);
  if (magnitude && bitLength(magnitude) + isSigned > size * 8) fail(PyOverflowError, "int too big to convert");
  const digits = magnitude.toString(16).padStart(size * 2, "0");
  const octets = new Uint8Array(size);
  for (let i = 0; i < size; i++) octets[i] = parseInt(digits.slice(2 * i, 2 * i + 2), 16) ^ (self < 0 ? 255 : 0);
  return bytesOf(isLittle ? octets.reverse() : octets);
}

// classmethod int.from_bytes(cls, /, bytes, byteorder=..., *, signed=...)
function intFromBytes(cls, source, byteOrder = "big", signed = false) {
  const isLittle = isLittleEndian(byteOrder);
  const octets = copiedOctets(slotsOf(source).m$__bytes__ ? newBytes(source) : source, "bytes");
  if (isLittle) octets.reverse();
  const isMinus = truthy(signed) && octets[0] > 127;
  const digits = bytesToHex(bytesOf(isMinus ? octets.map((octet) => ~octet) : octets));
  const magnitude = octets.length < 7 ? Number("0x0" + digits) : fromBigInt(BigInt("0x" + digits));
  const value = isMinus ? invert(magnitude) : magnitude;
  return cls === PyInt ? value : cls(value);
}
