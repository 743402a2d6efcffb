// bytes.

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
  return bytesOf(Uint8Array.from(text, (character) => character.charCodeAt(0)));
}
