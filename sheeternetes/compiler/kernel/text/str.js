// str as a sequence of code points.

// class str
const PyStr = builtinType("str", PyObject);

// def str(object=..., encoding=..., errors=...) -> str
function newStr(value = "", encoding, errors) {
  if (encoding === undefined && errors === undefined) return str(value);
  if (typeof unbox(value) === "string") failType("decoding str is not supported");
  if (!isBytesLike(value)) failType(`decoding to str: need a bytes-like object, ${typeName(value)} found`);
  // By its key, so that only a program with bytes links the codecs.
  return value.m$decode(value, encoding, errors);
}

function asStr(value) {
  return typeof value === "string" ? value : strArgument(value, "must be str");
}

// A str, or a TypeError that starts with `demand`.
function strArgument(value, demand) {
  return typeof unbox(value) === "string" ? unbox(value) : failType(`${demand}, not ${typeName(value)}`);
}

const SURROGATE = /[\ud800-\udfff]/;

// False until a surrogate enters the program. Until then no string needs scanning, however it was put together.
let mayHaveSurrogates = false;

// Text that is new to the program, from JavaScript or from character codes, must pass through here.
function admitted(text) {
  if (!mayHaveSurrogates && SURROGATE.test(text)) mayHaveSurrogates = true;
  return text;
}

// `examine`, remembering its answers for the last few long strings, so that a loop over one scans it once. Only as a
// property name does QuickJS know a string again without reading it, and then only the copy that was stored: so now
// and then the copy in use takes its place.
function remembering(examine) {
  let answers;
  let misses = 0;
  let hits = 0;
  return (text) => {
    if (text.length < 100) return examine(text);
    let answer = answers && answers[text];
    if (answer === undefined) {
      if (misses++ % 16 === 0) answers = Object.create(null);
      answer = examine(text);
    } else if (++hits % 128) return answer;
    delete answers[text];
    return (answers[text] = answer);
  };
}

const scannedPoints = remembering((text) => (SURROGATE.test(text) ? Array.from(text) : null));

// The code points of a string that has surrogates, else null. Do not change the array.
function widePoints(text) {
  return mayHaveSurrogates ? scannedPoints(text) : null;
}

// True if each UTF-16 unit is a code point.
function isSimple(text) {
  return widePoints(text) === null;
}

// def str.__len__(self, /)
function strLength(text) {
  if (linked(strAppend) && mayHaveSurrogates && text.length >= 100) return growingLength(text);
  return (widePoints(text) || text).length;
}

// The long string last measured, and how many surrogate pairs it has. `+=` carries the count over to its result, so
// that a loop which grows a string and measures it reads only the new part.
const growing = { text: "", pairs: 0, isFresh: false, patience: 0 };

function growingLength(text) {
  if (!growing.isFresh || growing.text !== text) growing.pairs = text.length - (widePoints(text) || text).length;
  growing.text = text;
  growing.isFresh = false;
  growing.patience = 16;
  return text.length - growing.pairs;
}

function strAppend(text, more) {
  // Comparing makes QuickJS flatten the string, so this goes on only while something measures it.
  if (growing.patience === 0) return text + more;
  growing.patience--;
  if (text !== growing.text) return text + more;
  growing.pairs += more.length - (widePoints(more) || more).length;
  growing.isFresh = true;
  return (growing.text = text + more);
}

// def str.__getitem__(self, key, /)
function strGetItem(text, key) {
  // A string that changes on every pass is usually read at one end, so only that end is scanned.
  if (mayHaveSurrogates && (key === 0 || key === -1)) text = key ? text.slice(-2) : text.slice(0, 2);
  const points = widePoints(text) || text;
  if (typeof key === "number" && key >= 0 && key < points.length) return points[key];
  if (key instanceof Slice) {
    const part = sliceArray(points, key);
    return typeof part === "string" ? part : part.join("");
  }
  if (!slotsOf(key).m$__index__) failType(`string indices must be integers, not '${typeName(key)}'`);
  return points[positionIn(points.length, key, "string")];
}

// def str.__iter__(self, /)
function strIterate(text) {
  return new ArrayCursor(widePoints(text) || text.split(""));
}

// def str.__contains__(self, part, /)
function strContains(text, part) {
  return text.includes(soughtIn(text, part, "'in <string>' requires string as left operand"));
}

// def str.__add__(self, other, /)
function strConcatenate(text, other) {
  if (typeof unbox(other) === "string") return text + unbox(other);
  if (slotsOf(other).m$__radd__) return NotImplemented;
  return failType(`can only concatenate str (not "${typeName(other)}") to str`);
}

// def str.__mul__(self, count, /)
// def str.__rmul__(self, count, /)
function strRepeat(text, count) {
  const times = repeatCount(count);
  return times === undefined ? refuseRepeat(count) : text.repeat(times);
}

function refuseRepeat(count) {
  if (typeof count === "object" && slotsOf(count).m$__rmul__) return NotImplemented;
  return failType(`can't multiply sequence by non-int of type '${typeName(count)}'`);
}

// def str.__str__(self, /)
function strSelf(text) {
  return text;
}

// UTF-16 order differs from Python's only where a surrogate meets a unit above the surrogates.
function compareStrings(left, right) {
  if (left === right) return 0;
  let i = 0;
  while (left.charCodeAt(i) === right.charCodeAt(i)) i++;
  return i === left.length || (i < right.length && left.codePointAt(i) < right.codePointAt(i)) ? -1 : 1;
}

// An object whose __hash__ hashes another value may equal that value; the hash table looks for it.
let lastHashed = "";

// def str.__hash__(self, /)
function strHash(text) {
  lastHashed = text;
  let result = 0;
  for (let i = 0; i < text.length; i++) result = Math.imul(result ^ text.charCodeAt(i), 16777619);
  return result >>> 2;
}

function escapeCharacter(character) {
  const named = { "\t": "t", "\n": "n", "\r": "r", "\\": "\\", "'": "'" }[character];
  return named ? "\\" + named : escapeCode(character);
}

function escapeCode(character) {
  const digits = character.codePointAt(0).toString(16);
  const [letter, width] = digits.length <= 2 ? ["x", 2] : digits.length <= 4 ? ["u", 4] : ["U", 8];
  return "\\" + letter + digits.padStart(width, "0");
}

// def str.__repr__(self, /)
function strRepr(text) {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escape = (found) => (found === " " || (found === "'" && quote === '"') ? found : escapeCharacter(found));
  return quote + (/[^ -&(-[\]-~]/.test(text) ? text.replace(/['\\\p{C}\p{Z}]/gu, escape) : text) + quote;
}

// def ascii(obj, /) -> str
function ascii(value) {
  return repr(value).replace(/[^\0-\x7f]/gu, escapeCode);
}

// def ord(c, /) -> int
function ord(value) {
  const plain = unbox(value);
  const isText = typeof plain === "string";
  if (isText && plain.length === 1) return plain.charCodeAt(0);
  if (!isText && !isBytesLike(plain)) failType(`ord() expected string of length 1, but ${typeName(value)} found`);
  if (len(plain) !== 1) failType(`ord() expected a character, but string of length ${len(plain)} found`);
  return isText ? plain.codePointAt(0) : plain.octets[0];
}

// def chr(i, /) -> str
function chr(value) {
  const code = asIndex(value);
  if (code < 0 || code >= 0x110000) failValue("chr() arg not in range(0x110000)");
  return admitted(String.fromCodePoint(code));
}
