// str.encode and bytes.decode. Encoded data travels as text, one character for each octet.

// The canonical name of each supported encoding, and its spellings in lower case with "_" for punctuation.
const ENCODINGS = [
  ["utf-8", /^(utf(_?8)?|u8|cp65001)$/],
  ["ascii", /^((us_)?ascii|us|646)$/],
  ["latin-1", /^(latin(_?1)?|l1|(iso_?)?8859_1|8859|cp819)$/],
  ["utf-8-sig", /^utf_8_sig$/],
  ["cp1252", /^(cp|windows_)?1252$/],
  ["utf-16", /^u(tf_?)?16$/],
  ["utf-16-le", /^utf_16_?le$/],
  ["utf-16-be", /^utf_16_?be$/],
  ["utf-32", /^u(tf_?)?32$/],
  ["utf-32-le", /^utf_32_?le$/],
  ["utf-32-be", /^utf_32_?be$/],
];

// Covers every other name that CPython knows.
const MAY_BE_ENCODING =
  /\d|cs$|^(a[nr]|c[hpsy]|e[bu]|g[br]|h[ez]|i[ds]|j[io]|ko|m[as]|oe|p[au]|qu|r[aou]|s[_hj]|th|u[_hju]|un[di]|x_|z)/;

function encodingName(value) {
  if (value === "utf-8") return value;
  const spelling = asStr(value)
    .toLowerCase()
    .replace(/[^a-z\d.]+/g, " ")
    .trim()
    .replace(/ /g, "_");
  const known = ENCODINGS.find((entry) => entry[1].test(spelling));
  if (known) return known[0];
  if (MAY_BE_ENCODING.test(spelling)) unsupported(`the encoding ${repr(value)}`);
  return fail(PyLookupError, "unknown encoding: " + asStr(value));
}

// What cp1252 has for the octets 0x80 to 0x9f.
const CP1252 =
  "\u20ac?\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152?\u017d??\u2018\u2019\u201c\u201d" +
  "\u2022\u2013\u2014\u02dc\u2122\u0161\u203a\u0153?\u017e\u0178";

function failCodec(cls, errors, ...details) {
  if (!/^(strict|surrogate(escape|pass))$/.test(errors)) fail(PyLookupError, `unknown error handler name '${errors}'`);
  fail(cls, ...details);
}

// def str.encode(self, /, encoding=..., errors=...)
function strEncode(text, encoding = "utf-8", errors = "strict") {
  const handler = asStr(errors);
  return bytesFromLatin1(encodeText(text, encodingName(encoding), handler));
}

function encodeText(text, name, errors) {
  if (name === "utf-8-sig") return "\xef\xbb\xbf" + encodeText(text, "utf-8", errors);
  const isUnicode = name[0] === "u";
  const isWide = isUnicode && name !== "utf-8";
  if (!isWide && strIsAscii(text)) return text;
  const encode = isWide ? (part) => encodeWide(part, name) : isUnicode ? encodeUtf8 : encodeSingle;
  const ranges = { ascii: "\0-\x7f", "latin-1": "\0-\xff", cp1252: "\0-\x7f\xa0-\xff" + CP1252 };
  const unencodable = new RegExp(isUnicode ? `(\\p{Cs}${isWide ? "" : "+"})` : `([^${ranges[name]}]+)`, "u");
  let start = 0;
  // The pieces that can be encoded alternate with those that cannot.
  const pieces = text.split(unencodable).map((part, i, parts) => {
    start += i ? parts[i - 1].length : 0;
    if (i % 2 === 0) return encode(part);
    const substitute = encodingSubstitute(part, errors);
    if (substitute !== undefined) return encode(substitute);
    if (errors === "surrogatepass" && isUnicode) return isWide ? encode(part) : part.replace(/[^]/g, surrogateInUtf8);
    const escaped = errors === "surrogateescape" && !isWide ? /^[\udc80-\udcff]*/.exec(part)[0] : "";
    // Storing them as octets drops the high halves.
    if (escaped === part) return part;
    const before = strLength(text.slice(0, start));
    const [codec, reason] = isUnicode ? [name, "surrogates not allowed"] : singleByteFault(name);
    const first = codec === "charmap" ? before : before + escaped.length;
    failCodec(PyUnicodeEncodeError, errors, codec, text, first, before + strLength(part), reason);
  });
  return (isWide && name.length === 6 ? encode("\ufeff") : "") + pieces.join("");
}

function singleByteFault(name) {
  if (name === "cp1252") return ["charmap", "character maps to <undefined>"];
  return [name, `ordinal not in range(${name === "ascii" ? 128 : 256})`];
}

// The text that stands for unencodable characters, or undefined.
function encodingSubstitute(part, errors) {
  if (errors === "ignore") return "";
  if (errors === "replace") return "?".repeat(strLength(part));
  if (errors === "backslashreplace") return part.replace(/[^]/gu, escapeCode);
  if (errors === "xmlcharrefreplace") return Array.from(part, (character) => `&#${character.codePointAt(0)};`).join("");
  return errors === "namereplace" ? unsupported("the error handler 'namereplace'") : undefined;
}

function encodeUtf8(text) {
  return unescape(encodeURIComponent(text));
}

function surrogateInUtf8(surrogate) {
  const code = surrogate.charCodeAt(0);
  return String.fromCharCode(0xed, 0x80 | ((code >> 6) & 63), 0x80 | (code & 63));
}

function encodeSingle(text) {
  return text.replace(/[^\0-\xff]/g, (character) => String.fromCharCode(0x80 + CP1252.indexOf(character)));
}

function encodeWide(text, name) {
  const size = name[4] === "1" ? 2 : 4;
  return text.replace(size === 2 ? /[^]/g : /[^]/gu, (unit) => {
    const code = unit.codePointAt(0);
    const octets = [code & 255, (code >> 8) & 255, code >> 16, 0].slice(0, size);
    return String.fromCharCode(...(name[7] === "b" ? octets.reverse() : octets));
  });
}

// def bytes|bytearray.decode(self, /, encoding=..., errors=...) -> str
function bytesDecode(self, encoding = "utf-8", errors = "strict") {
  return admitted(decodedText(self, encoding, errors));
}

function decodedText(self, encoding, errors) {
  const handler = asStr(errors);
  if (self.octets.length === 0 && asStr(encoding)) return "";
  const name = encodingName(encoding);
  const hasMark = name === "utf-8-sig" && hasOctetsAt(self.octets, [0xef, 0xbb, 0xbf], 0);
  const data = textFromUnits(self.octets.subarray(hasMark ? 3 : 0));
  const recover = (codec, start, end, reason) => {
    const part = data.slice(start, end);
    if (handler === "ignore") return "";
    if (handler === "replace") return "\ufffd";
    if (handler === "backslashreplace") return part.replace(/[^]/g, escapeCode);
    if (handler === "surrogateescape" && part[0] >= "\x80") {
      if (/[\0-\x7f]/.test(part)) unsupported(`'surrogateescape' for ${codec}`);
      return part.replace(/[^]/g, (octet) => String.fromCharCode(0xdc00 + octet.charCodeAt(0)));
    }
    if (/^(xmlcharref|name)replace$/.test(handler)) {
      failType("don't know how to handle UnicodeDecodeError in error callback");
    }
    return failCodec(PyUnicodeDecodeError, handler, codec, bytesFromLatin1(data), start, end, reason);
  };
  if (/16|32/.test(name)) return decodeWide(self.octets, name, handler === "surrogatepass", recover);
  if (name === "latin-1" || strIsAscii(data)) return data;
  if (name[0] === "u") return decodeUtf8(data, handler === "surrogatepass", recover);
  const [codec, reason] = singleByteFault(name);
  return data.replace(name === "ascii" ? /[\x80-\xff]/g : /[\x80-\x9f]/g, (octet, at) => {
    const character = name === "ascii" ? "?" : CP1252[octet.charCodeAt(0) - 0x80];
    return character === "?" ? recover(codec, at, at + 1, reason) : character;
  });
}

// A sequence of three octets or of four as far as it is right, then one of two, then any other octet past ASCII.
const UTF8_SEQUENCE =
  "(?:\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef][\x80-\xbf])[\x80-\xbf]?|" +
  "(?:\xf0[\x90-\xbf]|\xf4[\x80-\x8f]|[\xf1-\xf3][\x80-\xbf])[\x80-\xbf]{0,2}|[\xc2-\xdf][\x80-\xbf]|[\x80-\xff]";

function decodeUtf8(data, passesSurrogates, recover) {
  try {
    return decodeURIComponent(escape(data));
  } catch (malformed) {
    const pattern = new RegExp((passesSurrogates ? "\xed[\xa0-\xbf][\x80-\xbf]|" : "") + UTF8_SEQUENCE, "g");
    return data.replace(pattern, (part, at) => {
      const lead = part.charCodeAt(0);
      const size = lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
      const end = at + part.length;
      if (part.length !== size) {
        const reason = end < data.length ? "invalid continuation byte" : "unexpected end of data";
        return recover("utf-8", at, end, size ? reason : "invalid start byte");
      }
      let code = lead & (0x7f >> size);
      for (let i = 1; i < size; i++) code = (code << 6) | (part.charCodeAt(i) & 63);
      return String.fromCodePoint(code);
    });
  }
}

function decodeWide(octets, name, passesSurrogates, recover) {
  const size = name[4] === "1" ? 2 : 4;
  const length = octets.length;
  const view = new DataView(octets.buffer, octets.byteOffset, length);
  const read = (at, little) => (size === 2 ? view.getUint16(at, little) : view.getUint32(at, little));
  const hasMark = (little) => name.length === 6 && length >= size && read(0, little) === 0xfeff;
  const isLittle = name[7] !== "b" && !hasMark(false);
  const codec = name.slice(0, 6) + (isLittle ? "-le" : "-be");
  let text = "";
  for (let at = hasMark(isLittle) ? size : 0, end; at < length; at = end) {
    end = Math.min(at + size, length);
    const code = end - at === size ? read(at, isLittle) : -1;
    let reason = code < 0 ? "truncated data" : code > 0x10ffff ? "code point not in range(0x110000)" : "";
    if (code >>> 11 === 0x1b && !passesSurrogates) {
      if (size === 4) reason = "code point in surrogate code point range(0xd800, 0xe000)";
      else if (code >= 0xdc00) reason = "illegal encoding";
      else if (end + 2 > length) [reason, end] = ["unexpected end of data", length];
      else if (read(end, isLittle) >> 10 !== 0x37) reason = "illegal UTF-16 surrogate";
      else end += 2;
    }
    if (reason) text += recover(codec, at, end, reason);
    else text += String.fromCodePoint(code) + (end - at > size ? String.fromCharCode(read(at + 2, isLittle)) : "");
  }
  return text;
}
