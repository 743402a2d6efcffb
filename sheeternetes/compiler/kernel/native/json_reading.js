// runtime_py/native/json.pyi: from JSON text to values.

// CPython's default recursion limit.
const DEEPEST_JSON = 1000;

function checkJsonDepth(depth) {
  if (depth >= DEEPEST_JSON) fail(PyRecursionError, "maximum recursion depth exceeded in JSON");
}

// def json.document(source, /) -> str
function jsonDocument(source) {
  const text = unbox(source);
  if (typeof text === "string") return text;
  return failType(`the JSON object must be str, bytes or bytearray, not ${typeName(source)}`);
}

// def json.locate(text, position, /)
function jsonLocate(text, position) {
  const lines = Array.from(text).slice(0, position).join("").split("\n");
  const column = strLength(lines.pop()) + 1 + Math.max(0, position - strLength(text));
  return tuple([lines.length + 1, column]);
}

const JSON_SCALAR = /true|false|null|NaN|-?Infinity|-?(?:0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?/y;

// def json.parse(text, start, error, strict=..., hook=..., floats=..., ints=..., constants=..., pairs=..., /)
function jsonParse(text, start, error, strict = true, objectHook, parseFloat, parseInt, parseConstant, pairsHook) {
  let at = start ? Array.from(text).slice(0, start).join("").length : 0;
  const reject = (message) => raise(error(message, text, strLength(text.slice(0, at))));
  const match = (pattern) => {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  };
  const skipSpace = () => {
    while (text[at] === " " || text[at] === "\n" || text[at] === "\t" || text[at] === "\r") at++;
  };
  const takes = (character) => {
    skipSpace();
    return text[at] === character && ++at;
  };
  const string = () => {
    const opening = at - 1;
    for (;;) {
      if (match(/(?:[^"\\\0-\x1f]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4}(?!$)){1,999}/y)) continue;
      if (text[at] === '"') return JSON.parse(text.slice(opening, ++at).replace(/[\0-\x1f]/g, jsonEscape));
      if (text[at] < " ") {
        if (truthy(strict)) reject("Invalid control character at");
        at++;
      } else if (at + 1 >= text.length) {
        at = opening;
        reject("Unterminated string starting at");
      } else reject(text[at + 1] === "u" && ++at ? "Invalid \\uXXXX escape" : "Invalid \\escape");
    }
  };
  const members = (closing, readOne) => {
    if (takes(closing)) return;
    do readOne();
    while (takes(","));
    if (!takes(closing)) reject("Expecting ',' delimiter");
  };
  const value = (depth) => {
    checkJsonDepth(depth);
    const items = [];
    const next = () => (skipSpace(), value(depth + 1));
    const first = text[at++];
    if (first === '"') return string();
    if (first === "[") {
      members("]", () => items.push(next()));
      return items;
    }
    if (first === "{") {
      members("}", () => {
        const key = takes('"') ? string() : reject("Expecting property name enclosed in double quotes");
        items.push([key, takes(":") ? next() : reject("Expecting ':' delimiter")]);
      });
      if (pairsHook) return pairsHook(items.map(tuple));
      return objectHook ? objectHook(new Dict(new Map(items))) : new Dict(new Map(items));
    }
    at--;
    const [token, fraction, exponent] = match(JSON_SCALAR) || reject("Expecting value");
    if (first > "a") return JSON.parse(token);
    const isConstant = /[NI]/.test(token);
    const isFloat = isConstant || fraction || exponent;
    const hook = isConstant ? parseConstant : isFloat ? parseFloat : parseInt;
    if (hook) return hook(token);
    if (isFloat) return new Float(+token);
    checkDigitCount(token.replace("-", ""));
    return token.length < 16 ? +token + 0 : fromBigInt(BigInt(token));
  };
  if (start !== null) return tuple([value(0), strLength(text.slice(0, at))]);
  skipSpace();
  const result = value(0);
  skipSpace();
  return at < text.length ? reject("Extra data") : result;
}
