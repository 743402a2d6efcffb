// JSON by hand, for what JSON.parse cannot do: Python's numbers, key order, hooks and errors.

const JSON_READING = ["strict", "object_hook", "parse_float", "parse_int", "parse_constant", "object_pairs_hook"];

// Reads the whole text or, if `start` is not null, one value and its end, both counted in UTF-16 units.
// def json.parse(text, error, options, start, /)
function jsonParse(text, error, options, start) {
  const [strict = true, objectHook, floatHook, intHook, constantHook, pairsHook] = jsonOptions(options, JSON_READING);
  const number = /-?(?:0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?|(NaN|-?Infinity)/y;
  // The bound keeps the engine's backtracking stack small.
  const characters = /(?:[^"\\\0-\x1f]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4}(?!$)){1,999}/y;
  // The position of the next character to read.
  let at = +start;

  const reject = (message, position = at - 1) => raise(error(message, text, strLength(text.slice(0, position))));

  const nextCode = () => {
    let code;
    while ((code = text.charCodeAt(at++)) <= 32 && (code === 32 || code === 10 || code === 13 || code === 9));
    return code;
  };

  const readString = () => {
    const first = at;
    const end = text.indexOf('"', first);
    const plain = text.slice(first, end);
    if (end >= 0 && !/[\\\0-\x1f]/.test(plain)) {
      at = end + 1;
      return plain;
    }
    while (text[at] !== '"') {
      characters.lastIndex = at;
      if (characters.test(text)) at = characters.lastIndex;
      else if (text[at++] < " ") truthy(strict) && reject("Invalid control character at");
      else if (at >= text.length) reject("Unterminated string starting at", first - 1);
      else reject(text[at] === "u" && at++ ? "Invalid \\uXXXX escape" : "Invalid \\escape");
    }
    return admitted(JSON.parse(text.slice(first - 1, ++at).replace(/[\0-\x1f]+/g, jsonEscape)));
  };

  const readValue = (code, depth) => {
    if (code === 34) return readString();
    if (code === 91 || code === 123) {
      checkJsonDepth(++depth);
      const isList = code === 91;
      const closing = code + 2;
      const items = isList || pairsHook ? [] : new Map();
      if ((code = nextCode()) !== closing) {
        for (; ; code = nextCode()) {
          if (isList) items.push(readValue(code, depth));
          else {
            if (code !== 34) reject("Expecting property name enclosed in double quotes");
            const key = readString();
            if (nextCode() !== 58) reject("Expecting ':' delimiter");
            const value = (code = nextCode()) === 34 ? readString() : readValue(code, depth);
            if (pairsHook) items.push(tuple([key, value]));
            else items.set(key, value);
          }
          if ((code = nextCode()) === closing) break;
          if (code !== 44) reject("Expecting ',' delimiter");
        }
      }
      return isList ? items : pairsHook ? pairsHook(items) : objectHook ? objectHook(new Dict(items)) : new Dict(items);
    }
    const first = at - 1;
    if (code > 99) {
      const word = code === 116 ? "true" : code === 102 ? "false" : "null";
      if (text.startsWith(word, first)) {
        at = first + word.length;
        return code === 110 ? null : code === 116;
      }
    }
    number.lastIndex = first;
    const found = number.exec(text) || reject("Expecting value");
    const token = found[0];
    const isFloat = found[1] || found[2] || found[3];
    const hook = found[3] ? constantHook : isFloat ? floatHook : intHook;
    at = number.lastIndex;
    if (hook) return hook(token);
    if (isFloat) return new Float(+token);
    if (token.length < 16) return +token + 0;
    checkDigitCount(token.replace("-", ""));
    return fromBigInt(BigInt(token));
  };

  if (start !== null) return tuple([readValue(text.charCodeAt(at++), 0), at]);
  const result = readValue(nextCode(), 0);
  return nextCode() >= 0 ? reject("Extra data") : result;
}
