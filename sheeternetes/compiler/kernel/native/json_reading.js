// runtime_py/native/json.pyi: from JSON text to values.

// CPython's default recursion limit.
const DEEPEST_JSON = 1000;

function checkJsonDepth(depth) {
  if (depth >= DEEPEST_JSON) fail(PyRecursionError, "maximum recursion depth exceeded in JSON");
}

// The values of some keyword arguments, in the order of `names`.
function jsonOptions({ table }, names) {
  for (const name of table.keys()) {
    if (name !== "cls" && !names.includes(name)) failType(`got an unexpected keyword argument '${name}'`);
  }
  return names.map((name) => table.get(name));
}

// `cls(**options).method(argument)`. The name is not a key here, so that it links no method of another type.
function callJsonClass(options, method, argument) {
  const cls = tableDelete(options, "cls");
  return readField(callWith(cls, [...options.table.values()], [...options.table.keys()]), method)(argument);
}

// Text that may hold a number whose type or value JSON.parse would lose: a float that is whole, or an int past 2**53.
const AMBIGUOUS_JSON = /\.(?:0+\b|0{5}|9{5})|\d(?:\d{10}(?:\.|\d{5})|[eE][-+]?\d+(?![^\s,\]}]))/;

// def json.loads(source, error, options, /)
function jsonLoads(source, error, options) {
  let text = unbox(source);
  if (typeof text !== "string") {
    const decode = slotsOf(source).m$__json_text__;
    if (!decode) failType(`the JSON object must be str, bytes or bytearray, not ${typeName(source)}`);
    text = decode(source);
  } else if (text[0] === "\ufeff") raise(error("Unexpected UTF-8 BOM (decode using utf-8-sig)", text, 0));
  if (linked("D$cls", "D$**") && options.table.get("cls")) {
    for (const hook of JSON_READING.slice(1)) if (options.table.get(hook) === null) options.table.delete(hook);
    return callJsonClass(options, "decode", text);
  }
  if (!options.table.size && !AMBIGUOUS_JSON.test(text)) {
    if (/\\ud/i.test(text)) admitted("\ud800");
    try {
      return fromParsedJson(JSON.parse(text), 1);
    } catch (notPlain) {
      // The parser reads it or says what is wrong.
    }
  }
  return jsonParse(text, error, options, null);
}

// Throws where the order of the keys may be lost: an object lists those that look like indexes first.
function fromParsedJson(value, depth) {
  if (typeof value === "number") return value % 1 ? new Float(value) : value + 0;
  if (typeof value !== "object" || value === null) return value;
  checkJsonDepth(depth++);
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) value[i] = fromParsedJson(value[i], depth);
    return value;
  }
  const keys = Object.keys(value);
  const table = new Map();
  if (keys.length > 1 && keys[0].charCodeAt(0) < 58 && keys[0] >= 0) throw keys;
  for (let i = 0; i < keys.length; i++) {
    const item = value[keys[i]];
    table.set(keys[i], typeof item === "string" ? item : fromParsedJson(item, depth));
  }
  return new Dict(table);
}

// A method, so that only a program that has bytes links the codecs.
// def bytes|bytearray.__json_text__(self, /)
function jsonTextOfBytes(self) {
  const [first, second, third, fourth] = self.octets;
  const mark = String.fromCharCode(first, second);
  let encoding = "utf-8-sig";
  if (mark === "\xff\xfe") encoding = third === 0 && fourth === 0 ? "utf-32" : "utf-16";
  else if (mark === "\xfe\xff") encoding = "utf-16";
  else if (mark === "\0\0" && third === 0xfe && fourth === 0xff) encoding = "utf-32";
  else if (fourth !== undefined || self.octets.length === 2) {
    if (first === 0) encoding = second === 0 && fourth >= 0 ? "utf-32-be" : "utf-16-be";
    else if (second === 0) encoding = third === 0 && fourth === 0 ? "utf-32-le" : "utf-16-le";
  }
  return getAttribute(self, "$decode")(encoding, "surrogatepass");
}

// def json.locate(text, position, /)
function jsonLocate(text, position) {
  const before = Array.from(text).slice(0, position);
  return tuple([before.join("").split("\n").length, position - before.lastIndexOf("\n")]);
}
