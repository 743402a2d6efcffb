// The text methods of bytes and bytearray: those of str, on one character for each octet, with ASCII's rules.

const ASCII_SPACES = " \t\n\v\f\r";

const ASCII_WORDS = /[^\t-\r ]+/g;

function textLike(model, text) {
  return bytesLike(model, latin1Octets(text));
}

function textsLike(model, texts) {
  return texts.map((text) => textLike(model, text));
}

// def bytes|bytearray.split(self, /, sep=..., maxsplit=...) -> list
function bytesSplit(self, separator = null, limit = -1) {
  const text = asLatin1(self);
  if (separator === null) return textsLike(self, splitWords(text, ASCII_WORDS, asIndex(limit)));
  return textsLike(self, strSplit(text, asLatin1(separator), limit));
}

// def bytes|bytearray.rsplit(self, /, sep=..., maxsplit=...) -> list
function bytesSplitFromRight(self, separator = null, limit = -1) {
  const text = asLatin1(self);
  if (separator === null) return textsLike(self, splitWordsFromRight(text, ASCII_WORDS, asIndex(limit)));
  return textsLike(self, strSplitFromRight(text, asLatin1(separator), limit));
}

// def bytes|bytearray.splitlines(self, /, keepends=...) -> list
function bytesSplitLines(self, keepEnds = 0) {
  return textsLike(self, splitLines(asLatin1(self), /(\r\n|[\n\r])/, keepEnds));
}

// def bytes|bytearray.join(self, iterable_of_bytes, /)
function bytesJoin(self, iterable) {
  const parts = [];
  viewArray(iterable).forEach((item, i) => {
    if (!isBytesLike(item)) failType(`sequence item ${i}: expected a bytes-like object, ${typeName(item)} found`);
    if (i && self.octets.length) parts.push(self.octets);
    parts.push(item.octets);
  });
  return bytesLike(self, joinOctets(parts));
}

function stripBytes(self, unwanted, fromStart, fromEnd) {
  const octets = unwanted === undefined || unwanted === null ? latin1Octets(ASCII_SPACES) : asOctets(unwanted);
  return bytesLike(self, trimmed(self.octets, octets, fromStart, fromEnd));
}

function partitionBytes(self, separator, partition) {
  const parts = textsLike(self, partition(asLatin1(self), asLatin1(separator)).items);
  // bytes gives back the separator itself, whatever its type.
  if (!self.Native && parts[1].octets.length) parts[1] = separator;
  return tuple(parts);
}

function fillOctet(value) {
  if (value === undefined) return " ";
  if (isBytesLike(value) && value.octets.length === 1) return asLatin1(value);
  return failType(`argument 2 must be a byte string of length 1, not ${typeName(value)}`);
}

function recasedBytes(self, letters, change) {
  return textLike(self, asLatin1(self).replace(letters, change));
}

// The text with each octet past ASCII as a character of no class.
function asciiPart(self) {
  return asLatin1(self).replace(/[\x80-\xff]/g, "?");
}

// def bytes|bytearray.translate(self, table, /, delete=...)
function bytesTranslate(self, table, deleted) {
  const mapping = table === null ? null : asOctets(table);
  if (mapping && mapping.length !== 256) failValue("translation table must be 256 characters long");
  const dropped = new Set(deleted === undefined ? NO_ITEMS : asOctets(deleted));
  const kept = self.octets.filter((octet) => !dropped.has(octet));
  return bytesLike(self, mapping ? kept.map((octet) => mapping[octet]) : kept);
}

// staticmethod bytes|bytearray.maketrans(frm, to, /)
function bytesMakeTranslation(source, target) {
  const [from, to] = [asOctets(source), asOctets(target)];
  if (from.length !== to.length) failValue("maketrans arguments must have same length");
  const table = new Uint8Array(256).map((zero, i) => i);
  from.forEach((octet, i) => (table[octet] = to[i]));
  return bytesOf(table);
}

// def bytes|bytearray.strip(self, bytes=..., /)
function bytesStrip(self, unwanted) {
  return stripBytes(self, unwanted, true, true);
}

// def bytes|bytearray.lstrip(self, bytes=..., /)
function bytesStripStart(self, unwanted) {
  return stripBytes(self, unwanted, true, false);
}

// def bytes|bytearray.rstrip(self, bytes=..., /)
function bytesStripEnd(self, unwanted) {
  return stripBytes(self, unwanted, false, true);
}

// def bytes|bytearray.partition(self, sep, /)
function bytesPartition(self, separator) {
  return partitionBytes(self, separator, strPartition);
}

// def bytes|bytearray.rpartition(self, sep, /)
function bytesPartitionFromRight(self, separator) {
  return partitionBytes(self, separator, strPartitionFromRight);
}

// def bytes|bytearray.replace(self, old, new, count=..., /)
function bytesReplace(self, old, replacement, count) {
  return textLike(self, strReplace(asLatin1(self), asLatin1(old), asLatin1(replacement), count));
}

// def bytes|bytearray.removeprefix(self, prefix, /)
function bytesRemovePrefix(self, prefix) {
  return textLike(self, strRemovePrefix(asLatin1(self), asLatin1(prefix)));
}

// def bytes|bytearray.removesuffix(self, suffix, /)
function bytesRemoveSuffix(self, suffix) {
  return textLike(self, strRemoveSuffix(asLatin1(self), asLatin1(suffix)));
}

// def bytes|bytearray.ljust(self, width, fillchar=..., /)
function bytesJustifyLeft(self, width, fill) {
  return textLike(self, strJustifyLeft(asLatin1(self), width, fillOctet(fill)));
}

// def bytes|bytearray.rjust(self, width, fillchar=..., /)
function bytesJustifyRight(self, width, fill) {
  return textLike(self, strJustifyRight(asLatin1(self), width, fillOctet(fill)));
}

// def bytes|bytearray.center(self, width, fillchar=..., /)
function bytesCenter(self, width, fill) {
  return textLike(self, strCenter(asLatin1(self), width, fillOctet(fill)));
}

// def bytes|bytearray.zfill(self, width, /)
function bytesZeroFill(self, width) {
  return textLike(self, strZeroFill(asLatin1(self), width));
}

// def bytes|bytearray.expandtabs(self, /, tabsize=...)
function bytesExpandTabs(self, tabSize) {
  return textLike(self, strExpandTabs(asLatin1(self), tabSize));
}

// def bytes|bytearray.lower(self, /)
function bytesLower(self) {
  return recasedBytes(self, /[A-Z]+/g, strLower);
}

// def bytes|bytearray.upper(self, /)
function bytesUpper(self) {
  return recasedBytes(self, /[a-z]+/g, strUpper);
}

// def bytes|bytearray.swapcase(self, /)
function bytesSwapCase(self) {
  return recasedBytes(self, /[A-Z]+|[a-z]+/g, (run) => (run < "a" ? strLower(run) : strUpper(run)));
}

// def bytes|bytearray.capitalize(self, /)
function bytesCapitalize(self) {
  return recasedBytes(bytesLower(self), /^[a-z]/, strUpper);
}

// def bytes|bytearray.title(self, /)
function bytesTitle(self) {
  return textLike(self, asciiTitle(asLatin1(self)));
}

// def bytes|bytearray.isascii(self, /) -> bool
function bytesIsAscii(self) {
  return self.octets.every((octet) => octet < 128);
}

// def bytes|bytearray.isalpha(self, /) -> bool
function bytesIsAlphabetic(self) {
  return strIsAlphabetic(asciiPart(self));
}

// def bytes|bytearray.isalnum(self, /) -> bool
function bytesIsAlphanumeric(self) {
  return strIsAlphanumeric(asciiPart(self));
}

// def bytes|bytearray.islower(self, /) -> bool
function bytesIsLower(self) {
  return strIsLower(asciiPart(self));
}

// def bytes|bytearray.isupper(self, /) -> bool
function bytesIsUpper(self) {
  return strIsUpper(asciiPart(self));
}

// def bytes|bytearray.istitle(self, /) -> bool
function bytesIsTitle(self) {
  return strIsTitle(asciiPart(self));
}

// def bytes|bytearray.isdigit(self, /) -> bool
function bytesIsDigit(self) {
  return self.octets.length > 0 && !/\D/.test(asLatin1(self));
}

// def bytes|bytearray.isspace(self, /) -> bool
function bytesIsSpace(self) {
  return self.octets.length > 0 && asLatin1(self).search(ASCII_WORDS) < 0;
}
