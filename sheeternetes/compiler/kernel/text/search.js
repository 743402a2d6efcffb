// Finding and replacing in a str.

// A str to look for in `text`. The engine's searches would find half of a surrogate pair.
function soughtIn(text, value, demand = "must be str") {
  const part = typeof value === "string" ? value : strArgument(value, demand);
  if (!mayHaveSurrogates) return part;
  const mayBeHalf = part.charCodeAt(0) >> 10 === 0x37 || part.charCodeAt(part.length - 1) >> 10 === 0x36;
  if (mayBeHalf && /[^\0-\uffff]/u.test(text)) unsupported("looking for a lone surrogate among astral characters");
  return part;
}

// True for a str that the engine can be left to look for.
function isPlainPart(value) {
  return typeof value === "string" && !mayHaveSurrogates;
}

// Where each code point starts, then where the text ends. It is kept with the points, so a loop pays for it once.
function unitOffsets(points) {
  if (points.offsets === undefined) {
    const offsets = (points.offsets = [0]);
    for (let i = 0; i < points.length; i++) offsets.push(offsets[i] + points[i].length);
  }
  return points.offsets;
}

// The index of the code point that starts at a UTF-16 offset.
function pointIndex(text, offset) {
  const points = offset > 0 && widePoints(text);
  if (!points) return offset;
  const offsets = unitOffsets(points);
  let low = 0;
  for (let high = points.length; low < high;) {
    const middle = (low + high) >> 1;
    if (offsets[middle] < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

// Gives [start, end], or null where not even an empty string is found.
function searchBounds(length, start, end) {
  const bounds = [sliceBound(start, length, 0, 0, Infinity), sliceBound(end, length, length, 0, length)];
  return bounds[0] > bounds[1] ? null : bounds;
}

// The same in UTF-16 units.
function unitBounds(text, start, end) {
  if (start === undefined) return [0, text.length];
  const points = widePoints(text);
  const bounds = searchBounds((points || text).length, start, end);
  return points && bounds ? bounds.map((index) => unitOffsets(points)[index]) : bounds;
}

// def str.find(self, sub, start=..., end=..., /) -> int
function strFind(text, value, start, end) {
  if (start === undefined && isPlainPart(value)) return text.indexOf(value);
  const part = soughtIn(text, value);
  const bounds = unitBounds(text, start, end);
  if (!bounds) return -1;
  if (bounds[1] === text.length) return pointIndex(text, text.indexOf(part, bounds[0]));
  const offset = text.slice(...bounds).indexOf(part);
  return offset < 0 ? -1 : pointIndex(text, bounds[0] + offset);
}

// def str.rfind(self, sub, start=..., end=..., /) -> int
function strFindLast(text, value, start, end) {
  const part = soughtIn(text, value);
  const bounds = unitBounds(text, start, end);
  if (!bounds || bounds[1] - bounds[0] < part.length) return -1;
  const offset = bounds[0] ? text.slice(...bounds).lastIndexOf(part) : text.lastIndexOf(part, bounds[1] - part.length);
  return offset < 0 ? -1 : pointIndex(text, bounds[0] + offset);
}

function foundIndex(index, what) {
  return index < 0 ? failValue(what + " not found") : index;
}

// def str.index(self, sub, start=..., end=..., /) -> int
function strIndex(text, part, start, end) {
  return foundIndex(strFind(text, part, start, end), "substring");
}

// def str.rindex(self, sub, start=..., end=..., /) -> int
function strLastIndex(text, part, start, end) {
  return foundIndex(strFindLast(text, part, start, end), "substring");
}

// def str.count(self, sub, start=..., end=..., /) -> int
function strCount(text, value, start, end) {
  const part = soughtIn(text, value);
  const bounds = unitBounds(text, start, end);
  if (!bounds) return 0;
  const searched = text.slice(...bounds);
  if (part === "") return strLength(searched) + 1;
  let count = 0;
  for (let at = 0; (at = searched.indexOf(part, at)) >= 0; at += part.length) count++;
  return count;
}

function hasAffix(text, affixes, start, end, method) {
  const bounds = unitBounds(text, start, end);
  const fits = (value) => {
    const part = soughtIn(text, value);
    if (!bounds || bounds[1] - bounds[0] < part.length) return false;
    return text.startsWith(part, method === "startswith" ? bounds[0] : bounds[1] - part.length);
  };
  if (typeof unbox(affixes) === "string") return fits(affixes);
  if (isInstance(affixes, PyTuple)) return affixes.items.some(fits);
  return failType(`${method} first arg must be str or a tuple of str, not ${typeName(affixes)}`);
}

// def str.startswith(self, prefix, start=..., end=..., /) -> bool
function strStartsWith(text, prefix, start, end) {
  if (start === undefined && typeof prefix === "string") return text.startsWith(soughtIn(text, prefix));
  return hasAffix(text, prefix, start, end, "startswith");
}

// def str.endswith(self, suffix, start=..., end=..., /) -> bool
function strEndsWith(text, suffix, start, end) {
  if (start === undefined && typeof suffix === "string") return text.endsWith(soughtIn(text, suffix));
  return hasAffix(text, suffix, start, end, "endswith");
}

// def str.removeprefix(self, prefix, /) -> str
function strRemovePrefix(text, value) {
  const prefix = soughtIn(text, value);
  return text.startsWith(prefix) ? text.slice(prefix.length) : text;
}

// def str.removesuffix(self, suffix, /) -> str
function strRemoveSuffix(text, value) {
  const suffix = soughtIn(text, value);
  return text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text;
}

// def str.replace(self, old, new, count=..., /) -> str
function strReplace(text, old, replacement, count = -1) {
  if (count === -1 && old !== "" && isPlainPart(old) && typeof replacement === "string") {
    const at = text.indexOf(old);
    if (at < 0) return text;
    const rest = text.slice(at + old.length);
    return text.slice(0, at) + replacement + (rest.includes(old) ? rest.split(old).join(replacement) : rest);
  }
  const part = soughtIn(text, old, "replace() argument 1 must be str");
  const limit = asIndex(count);
  const joiner = strArgument(replacement, "replace() argument 2 must be str");
  if (part !== "") return splitOn(text, part, limit).join(joiner);
  const pieces = ["", ...text, ""];
  if (limit >= 0 && limit < pieces.length) pieces.push(pieces.splice(limit).join(""));
  return pieces.join(joiner);
}

// def str.translate(self, table, /) -> str
function strTranslate(text, table) {
  let result = "";
  for (const character of text) {
    const code = character.codePointAt(0);
    const found = table instanceof Dict ? tableGet(table, code) : unless(PyLookupError, () => getItem(table, code));
    if (found !== null) result += found === undefined ? character : translation(unbox(found));
  }
  return result;
}

function translation(value) {
  if (typeof value === "string") return value;
  if (!isInt(value)) failType("character mapping must return integer, None or str");
  return value >= 0 && value < 0x110000 ? chr(value) : failValue("character mapping must be in range(0x110000)");
}

// staticmethod str.maketrans(x, y=..., z=..., /)
function strMakeTranslation(source, target, deleted = "") {
  const table = new Dict();
  if (target === undefined) {
    if (!(source instanceof Dict)) failType("if you give only one argument to maketrans it must be a dict");
    for (const [key, value] of source.table) tableSet(table, translationKey(key), value);
    return table;
  }
  const [to, dropped, from] = [target, deleted, source].map((text) => Array.from(asStr(text), ord));
  if (from.length !== to.length) failValue("the first two maketrans arguments must have equal length");
  from.forEach((code, i) => table.table.set(code, to[i]));
  for (const code of dropped) table.table.set(code, null);
  return table;
}

function translationKey(key) {
  if (isInt(unbox(key))) return key;
  if (typeof unbox(key) !== "string") failType("keys in translate table must be strings or integers");
  return len(key) === 1 ? ord(key) : failValue("string keys in translate table must be of length 1");
}
