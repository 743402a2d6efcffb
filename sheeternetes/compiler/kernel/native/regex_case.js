// Which characters re.IGNORECASE takes to be the same: those whose lower-case forms have the same upper-case form.

function simpleLower(character) {
  return String.fromCodePoint(character.toLowerCase().codePointAt(0));
}

function caseKey(character) {
  return simpleLower(character).toUpperCase();
}

// The characters that changing the case of their equals does not lead to.
const IRREGULAR_CASES =
  "\xb5\u0130\u0131\u017f\u01c5\u01c8\u01cb\u01f2\u0345\u0390\u03b0\u03c2\u03d0\u03d1\u03d5\u03d6\u03f0\u03f1\u03f4" +
  "\u03f5\u1c80\u1c81\u1c82\u1c83\u1c84\u1c85\u1c86\u1c87\u1c88\u1e9b\u1e9e\u1f88\u1f89\u1f8a\u1f8b\u1f8c\u1f8d\u1f8e" +
  "\u1f8f\u1f98\u1f99\u1f9a\u1f9b\u1f9c\u1f9d\u1f9e\u1f9f\u1fa8\u1fa9\u1faa\u1fab\u1fac\u1fad\u1fae\u1faf\u1fbc\u1fbe" +
  "\u1fcc\u1fd3\u1fe3\u1ffc\u2126\u212a\u212b\ufb05\ufb06";

const irregularCasesByKey = new Map();

const LAST_CASED = 0x1e943;

// def regex.other_cases(first, last, only_ascii, /) -> list
function otherCases(first, last, onlyAscii) {
  if (irregularCasesByKey.size === 0) {
    for (const character of IRREGULAR_CASES) {
      irregularCasesByKey.set(caseKey(character), (irregularCasesByKey.get(caseKey(character)) || "") + character);
    }
  }
  const highest = onlyAscii ? 0x7f : LAST_CASED;
  const found = new Set();
  for (let code = first; code <= last && code <= highest; code++) {
    const character = String.fromCodePoint(code);
    const key = caseKey(character);
    if (key === character && character === character.toLowerCase()) continue;
    for (const other of simpleLower(character) + key + key.toLowerCase() + (irregularCasesByKey.get(key) || "")) {
      const point = other.codePointAt(0);
      if ((point < first || point > last) && point <= highest && caseKey(other) === key) found.add(point);
    }
  }
  return Array.from(found);
}
