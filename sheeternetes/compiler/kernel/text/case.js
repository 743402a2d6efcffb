// Changing the case of a str.

// def str.lower(self, /) -> str
function strLower(text) {
  return text.toLowerCase();
}

// def str.upper(self, /) -> str
function strUpper(text) {
  return text.toUpperCase();
}

// Joins `choose(character, its lower case)`. The lower case of a sigma depends on its neighbours.
function recased(text, choose) {
  const lower = text.toLowerCase();
  let result = "";
  let at = 0;
  for (const character of text) {
    result += choose(character, lower.slice(at, (at += character === "\u0130" ? 2 : character.length)));
  }
  return result;
}

function titleCase(character) {
  const code = character.codePointAt(0);
  const upper = character.toUpperCase();
  if (code < 0xdf || code > 0xffff || code === 0x149) return upper;
  // Georgian has no title case; the Latin digraphs and the Greek vowels with an iota below have one of their own.
  if (code >= 0x10d0 && code <= 0x10ff) return character;
  if (/[\u01c4-\u01cc\u01f1-\u01f3]/.test(character)) return String.fromCharCode(upper.charCodeAt(0) + 1);
  if (code >= 0x1f80 && code <= 0x1faf) return String.fromCharCode(code | 8);
  if (/[\u1fb3\u1fbc\u1fc3\u1fcc\u1ff3\u1ffc]/.test(character)) return String.fromCharCode((code & ~15) | 12);
  return upper[0] + upper.slice(1).replace("\u0399", "\u0345").toLowerCase();
}

// def str.capitalize(self, /) -> str
function strCapitalize(text) {
  // A sigma's lower case depends on the letter before it.
  if (text.charCodeAt(0) < 128 && !text.includes("\u03a3")) return text[0].toUpperCase() + text.slice(1).toLowerCase();
  const [first] = text;
  return first ? titleCase(first) + text.toLowerCase().slice(first.toLowerCase().length) : "";
}

// def str.title(self, /) -> str
function strTitle(text) {
  if (strIsAscii(text)) return asciiTitle(text);
  let followsCased = false;
  return recased(text, (character, lower) => {
    const result = followsCased ? lower : titleCase(character);
    followsCased = /\p{Cased}/u.test(character);
    return result;
  });
}

function asciiTitle(text) {
  return text.replace(/[A-Za-z]+/g, (word) => word[0].toUpperCase() + word.slice(1).toLowerCase());
}

// def str.swapcase(self, /) -> str
function strSwapCase(text) {
  return recased(text, (character, lower) => {
    if (/\p{Uppercase}/u.test(character)) return lower;
    return /\p{Lowercase}/u.test(character) ? character.toUpperCase() : character;
  });
}

// def str.casefold(self, /) -> str
function strCaseFold(text) {
  // The dotless i stays as it is, and Cherokee folds to upper case.
  const fold = (character) => {
    const upper = character.toUpperCase();
    return /[\u13a0-\u13f5]/.test(upper) ? upper : upper.toLowerCase();
  };
  return text.toLowerCase().replace(/[^\0-\x7f\u0131]/gu, fold);
}
