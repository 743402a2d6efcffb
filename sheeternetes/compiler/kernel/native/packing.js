// Floats as bytes, for `struct`.

// def kernel.pack_float(value, size, /) -> list
function packFloat(value, size) {
  const view = new DataView(new ArrayBuffer(size));
  view[size === 4 ? "setFloat32" : "setFloat64"](0, asNumber(value));
  return Array.from(new Uint8Array(view.buffer));
}

// def kernel.unpack_float(octets, /) -> float
function unpackFloat(octets) {
  const view = new DataView(Uint8Array.from(octets).buffer);
  return new Float(octets.length === 4 ? view.getFloat32(0) : view.getFloat64(0));
}
