// What kind of characters a str holds. Each looks for an exception, since a repeated class can exhaust the stack.

// Digits that are not decimal: raised, lowered, circled and the like.
const OTHER_DIGITS =
  "\xb2\xb3\xb9\u1369-\u1371\u19da\u2070\u2074-\u2079\u2080-\u2089\u2460-\u2468\u2474-\u247c\u2488-\u2490\u24ea" +
  "\u24f5-\u24fd\u24ff\u2776-\u277e\u2780-\u2788\u278a-\u2792\u{10a40}-\u{10a43}\u{10e60}-\u{10e68}" +
  "\u{11052}-\u{1105a}\u{1f100}-\u{1f10a}";

// Ideographs that stand for numbers.
const HAN_NUMERALS =
  "\u3405\u3483\u382a\u3b4d\u4e00\u4e03\u4e07\u4e09\u4e5d\u4e8c\u4e94\u4e96\u4ebf\u4ec0\u4edf\u4ee8\u4f0d" +
  "\u4f70\u5104\u5146\u5169\u516b\u516d\u5341\u5343-\u5345\u534c\u53c1-\u53c4\u56db\u58f1\u58f9\u5e7a" +
  "\u5efe\u5eff\u5f0c-\u5f0e\u5f10\u62fe\u634c\u67d2\u6f06\u7396\u767e\u8086\u842c\u8cae\u8cb3\u8d30\u9621" +
  "\u9646\u964c\u9678\u96f6\uf96b\uf973\uf978\uf9b2\uf9d1\uf9d3\uf9fd\u{20001}\u{20064}\u{200e2}\u{20121}" +
  "\u{2092a}\u{20983}\u{2098c}\u{2099c}\u{20aea}\u{20afd}\u{20b19}\u{22390}\u{22998}\u{23b1b}\u{2626d}" +
  "\u{2f890}";

const NOT_DIGIT = new RegExp(`[^\\p{Nd}${OTHER_DIGITS}]`, "u");

const NOT_NUMERIC = new RegExp(`[^\\p{N}${HAN_NUMERALS}]`, "u");

// One ASCII character, as a scanner asks about, is answered without a RegExp.
function isAsciiLetter(code) {
  return (code | 32) >= 97 && (code | 32) <= 122;
}

function isAsciiDigit(code) {
  return code >= 48 && code <= 57;
}

// def str.isascii(self, /) -> bool
function strIsAscii(text) {
  return !/[^\0-\x7f]/.test(text);
}

// def str.isalpha(self, /) -> bool
function strIsAlphabetic(text) {
  const code = text.length === 1 ? text.charCodeAt(0) : 128;
  if (code < 128) return isAsciiLetter(code);
  return text !== "" && !/\P{L}/u.test(text);
}

// def str.isalnum(self, /) -> bool
function strIsAlphanumeric(text) {
  const code = text.length === 1 ? text.charCodeAt(0) : 128;
  if (code < 128) return isAsciiLetter(code) || isAsciiDigit(code);
  return text !== "" && !/[^\p{L}\p{N}]/u.test(text);
}

// def str.isdecimal(self, /) -> bool
function strIsDecimal(text) {
  const code = text.length === 1 ? text.charCodeAt(0) : 128;
  if (code < 128) return isAsciiDigit(code);
  return text !== "" && !/\P{Nd}/u.test(text);
}

// def str.isdigit(self, /) -> bool
function strIsDigit(text) {
  const code = text.length === 1 ? text.charCodeAt(0) : 128;
  if (code < 128) return isAsciiDigit(code);
  return text !== "" && !NOT_DIGIT.test(text);
}

// def str.isnumeric(self, /) -> bool
function strIsNumeric(text) {
  return text !== "" && !NOT_NUMERIC.test(text);
}

// def str.isspace(self, /) -> bool
function strIsSpace(text) {
  const code = text.length === 1 ? text.charCodeAt(0) : 128;
  if (code < 128) return isSpaceCode(code);
  return text !== "" && text.search(WORDS) < 0;
}

// def str.isprintable(self, /) -> bool
function strIsPrintable(text) {
  return !/(?! )[\p{C}\p{Z}]/u.test(text);
}

// The joiners and the katakana dots became identifier characters after Python 3.11's Unicode.
// def str.isidentifier(self, /) -> bool
function strIsIdentifier(text) {
  return /^[_\p{XID_Start}]/u.test(text) && !/[\P{XID_Continue}\u200c\u200d\u30fb\uff65]/u.test(text);
}

// def str.islower(self, /) -> bool
function strIsLower(text) {
  const code = text.length === 1 ? text.charCodeAt(0) : 128;
  if (code < 128) return code >= 97 && code <= 122;
  return /\p{Lowercase}/u.test(text) && !/[\p{Uppercase}\p{Lt}]/u.test(text);
}

// def str.isupper(self, /) -> bool
function strIsUpper(text) {
  const code = text.length === 1 ? text.charCodeAt(0) : 128;
  if (code < 128) return code >= 65 && code <= 90;
  return /\p{Uppercase}/u.test(text) && !/[\p{Lowercase}\p{Lt}]/u.test(text);
}

// def str.istitle(self, /) -> bool
function strIsTitle(text) {
  return /\p{Cased}/u.test(text) && !/\p{Cased}[\p{Uppercase}\p{Lt}]|(^|\P{Cased})\p{Lowercase}/u.test(text);
}
