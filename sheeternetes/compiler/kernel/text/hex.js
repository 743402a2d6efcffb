// Bytes as hexadecimal text.

// def bytes|bytearray.hex(self, /, sep=..., bytes_per_sep=...) -> str
function bytesToHex({ octets }, separator, groupSize = 1) {
  const size = asIndex(groupSize);
  const mark = separator === undefined ? "" : hexSeparator(separator);
  let text = "";
  for (let i = 0; i < octets.length; i++) {
    // A positive size counts groups from the right.
    if (mark && i && (size > 0 ? octets.length - i : i) % size === 0) text += mark;
    text += "0123456789abcdef"[octets[i] >> 4] + "0123456789abcdef"[octets[i] & 15];
  }
  return text;
}

function hexSeparator(value) {
  if (len(value) !== 1) failValue("sep must be length 1.");
  const mark = isBytesLike(value) ? asLatin1(value) : unbox(value);
  if (typeof mark !== "string") failType("sep must be str or bytes.");
  return mark < "\x80" ? mark : failValue("sep must be ASCII.");
}

// classmethod bytes|bytearray.fromhex(cls, string, /)
function bytesFromHex(cls, value) {
  const text = strArgument(value, "fromhex() argument must be str");
  const failAt = (at) => failValue(`non-hexadecimal number found in fromhex() arg at position ${at}`);
  if (!strIsAscii(text)) failAt(text.search(/[^\0-\x7f]/));
  const digitAt = (at) => {
    const digit = parseInt(text.charAt(at), 16);
    return digit >= 0 ? digit : failAt(at);
  };
  const octets = [];
  for (let i = 0; i < text.length; i++) {
    if (!ASCII_SPACES.includes(text[i])) octets.push(digitAt(i) * 16 + digitAt(++i));
  }
  return cls(bytesOf(new Uint8Array(octets)));
}
