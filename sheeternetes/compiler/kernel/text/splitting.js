// Splitting, joining and stripping a str.

function isSpaceCode(code) {
  if (code < 0x85) return code <= 32 && (code >= 28 || (code >= 9 && code <= 13));
  return (code >= 0x2000 && code <= 0x200a) || OTHER_SPACES.includes(code);
}

const OTHER_SPACES = [0x85, 0xa0, 0x1680, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000];

const WORDS = /[^\t-\r\x1c- \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/g;

const LINE_BREAK = /(\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029])/;

function separatorIn(text, value, demand) {
  return soughtIn(text, value, demand) || failValue("empty separator");
}

// A negative limit is none.
function splitOn(text, separator, limit) {
  if (limit < 0) return text.split(separator);
  const pieces = [];
  let start = 0;
  for (let at; pieces.length < limit && (at = text.indexOf(separator, start)) >= 0; start = at + separator.length) {
    pieces.push(text.slice(start, at));
  }
  pieces.push(text.slice(start));
  return pieces;
}

function splitOnFromRight(text, separator, limit) {
  const pieces = [];
  const size = separator.length;
  let end = text.length;
  for (let at; pieces.length !== limit && end >= size && (at = text.lastIndexOf(separator, end - size)) >= 0;) {
    pieces.push(text.slice(at + size, end));
    end = at;
  }
  pieces.push(text.slice(0, end));
  return pieces.reverse();
}

function splitWords(text, words, limit) {
  if (limit < 0) return text.match(words) || [];
  const pieces = [];
  words.lastIndex = 0;
  for (let match; pieces.length <= limit && (match = words.exec(text));) {
    pieces.push(pieces.length < limit ? match[0] : text.slice(match.index));
  }
  return pieces;
}

function splitWordsFromRight(text, words, limit) {
  const pieces = text.match(words) || [];
  if (limit < 0 || pieces.length <= limit) return pieces;
  const kept = pieces.splice(pieces.length - limit);
  const end = pieces.reduce((at, word) => text.indexOf(word, at) + word.length, 0);
  return [text.slice(0, end)].concat(kept);
}

// def str.split(self, /, sep=..., maxsplit=...) -> list
function strSplit(text, separator = null, limit = -1) {
  if (limit === -1 && separator !== "" && isPlainPart(separator)) return text.split(separator);
  const most = asIndex(limit);
  if (separator === null) return splitWords(text, WORDS, most);
  return splitOn(text, separatorIn(text, separator, "must be str or None"), most);
}

// def str.rsplit(self, /, sep=..., maxsplit=...) -> list
function strSplitFromRight(text, separator = null, limit = -1) {
  const most = asIndex(limit);
  if (separator === null) return splitWordsFromRight(text, WORDS, most);
  return splitOnFromRight(text, separatorIn(text, separator, "must be str or None"), most);
}

// `lineBreak` captures what it matches.
function splitLines(text, lineBreak, keepEnds) {
  const keeps = asIndex(keepEnds);
  const pieces = text.split(lineBreak);
  const last = pieces.pop();
  const lines = [];
  for (let i = 0; i < pieces.length; i += 2) lines.push(keeps ? pieces[i] + pieces[i + 1] : pieces[i]);
  if (last) lines.push(last);
  return lines;
}

// def str.splitlines(self, /, keepends=...) -> list
function strSplitLines(text, keepEnds = 0) {
  return splitLines(text, LINE_BREAK, keepEnds);
}

function partitionAt(text, separator, at) {
  return [text.slice(0, at), separator, text.slice(at + separator.length)];
}

// def str.partition(self, sep, /)
function strPartition(text, value) {
  const separator = separatorIn(text, value);
  const at = text.indexOf(separator);
  return tuple(at < 0 ? [text, "", ""] : partitionAt(text, separator, at));
}

// def str.rpartition(self, sep, /)
function strPartitionFromRight(text, value) {
  const separator = separatorIn(text, value);
  const at = text.lastIndexOf(separator);
  return tuple(at < 0 ? ["", "", text] : partitionAt(text, separator, at));
}

// def str.join(self, iterable, /) -> str
function strJoin(separator, iterable) {
  if (iterable === null || isInt(iterable)) failType("can only join an iterable");
  const items = viewArray(iterable);
  for (let i = 0; i < items.length; i++) {
    if (typeof items[i] !== "string") return items.map(joinedItem).join(separator);
  }
  return items.join(separator);
}

function joinedItem(item, index) {
  if (typeof unbox(item) === "string") return unbox(item);
  return failType(`sequence item ${index}: expected str instance, ${typeName(item)} found`);
}

// Works on strings and on arrays of code points.
function trimmed(items, unwanted, fromStart, fromEnd) {
  let start = 0;
  let end = items.length;
  while (fromStart && start < end && unwanted.includes(items[start])) start++;
  while (fromEnd && start < end && unwanted.includes(items[end - 1])) end--;
  return items.slice(start, end);
}

function stripText(text, characters, fromStart, fromEnd) {
  if (characters === undefined || characters === null) {
    // The engine's own trim agrees with Python unless the text has one of these.
    if (fromStart && fromEnd && !/[\x1c-\x1f\x85\ufeff]/.test(text)) return text.trim();
    let start = 0;
    let end = text.length;
    while (fromStart && start < end && isSpaceCode(text.charCodeAt(start))) start++;
    while (fromEnd && start < end && isSpaceCode(text.charCodeAt(end - 1))) end--;
    return text.slice(start, end);
  }
  const unwanted = unbox(characters);
  if (typeof unwanted !== "string") failType(`${fromEnd ? (fromStart ? "" : "r") : "l"}strip arg must be None or str`);
  if (isSimple(unwanted)) return trimmed(text, unwanted, fromStart, fromEnd);
  return trimmed(Array.from(text), Array.from(unwanted), fromStart, fromEnd).join("");
}

// def str.strip(self, chars=..., /) -> str
function strStrip(text, characters) {
  return stripText(text, characters, true, true);
}

// def str.lstrip(self, chars=..., /) -> str
function strStripStart(text, characters) {
  return stripText(text, characters, true, false);
}

// def str.rstrip(self, chars=..., /) -> str
function strStripEnd(text, characters) {
  return stripText(text, characters, false, true);
}
