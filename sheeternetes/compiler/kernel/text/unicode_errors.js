// What UnicodeEncodeError and UnicodeDecodeError offer.

// const UnicodeEncodeError|UnicodeDecodeError.encoding
const unicodeErrorEncoding = fromArguments((args) => args[0]);

// const UnicodeEncodeError|UnicodeDecodeError.object
const unicodeErrorObject = fromArguments((args) => args[1]);

// const UnicodeEncodeError|UnicodeDecodeError.start
const unicodeErrorStart = fromArguments((args) => args[2]);

// const UnicodeEncodeError|UnicodeDecodeError.end
const unicodeErrorEnd = fromArguments((args) => args[3]);

// const UnicodeEncodeError|UnicodeDecodeError.reason
const unicodeErrorReason = fromArguments((args) => args[4]);

function unicodeErrorText(self, verb, noun, show) {
  if (self.args.items.length !== 5) unsupported(`a ${typeName(self)} without its five arguments`);
  const [encoding, object, start, end, reason] = self.args.items;
  const isSingle = end === start + 1 && start < len(object);
  const place = `in position ${start}`;
  const what = isSingle ? `${noun} ${show(getItem(object, start))} ${place}` : `${noun}s ${place}-${end - 1}`;
  return `'${encoding}' codec can't ${verb} ${what}: ${reason}`;
}

// def UnicodeEncodeError.__str__(self, /)
function encodeErrorStr(self) {
  return unicodeErrorText(self, "encode", "character", (character) => `'${escapeCode(character)}'`);
}

// def UnicodeDecodeError.__str__(self, /)
function decodeErrorStr(self) {
  return unicodeErrorText(self, "decode", "byte", (octet) => "0x" + octet.toString(16).padStart(2, "0"));
}
