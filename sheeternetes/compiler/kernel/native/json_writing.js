// runtime_py/native/json.pyi: from values to JSON text.

// Each UTF-16 unit as \uXXXX. None may be printable ASCII.
function jsonEscape(units) {
  return escape(units).toLowerCase().replace(/%u/g, "\\u").replace(/%/g, "\\u00");
}

const JSON_WRITING = [
  "skipkeys",
  "ensure_ascii",
  "check_circular",
  "allow_nan",
  "indent",
  "separators",
  "default",
  "sort_keys",
];

const JSON_DEFAULTS = [false, true, true, true, null, null, null, false];

// def json.dumps(value, options, /)
function jsonDumps(value, options) {
  const table = options.table;
  if (!table.size) return stringified(value, 1, true) || jsonWrite(value, ...JSON_DEFAULTS);
  JSON_WRITING.forEach((name, i) => table.has(name) || table.set(name, JSON_DEFAULTS[i]));
  if (linked("D$cls", "D$**") && table.get("cls")) return callJsonClass(options, "encode", value);
  const settings = jsonOptions(options, JSON_WRITING);
  const [, ensureAscii, , , indent, separators, , sortKeys] = settings;
  const gap = ["(',', ':')", "None", "(', ', ': ')"].indexOf(repr(separators));
  const isUsual = gap >= 0 && indent === null && !sortKeys;
  return (isUsual && stringified(value, gap, truthy(ensureAscii))) || jsonWrite(value, ...settings);
}

// The text of plain data, with a space after each separator if `gap` is not 0. Undefined for any other value.
function stringified(value, gap, ensureAscii) {
  try {
    let text = JSON.stringify(toStringifiable(value, 0), null, gap);
    if (gap) text = text.replace(/,\n */g, ", ").replace(/\n */g, "");
    return ensureAscii ? text.replace(/[^\0-~]+/g, jsonEscape) : text.includes("\\ud") ? undefined : text;
  } catch (notPlain) {
    // The writer does it or says what is wrong.
  }
}

// Throws, or leaves JSON.stringify to, for all that it would not write as Python does. The depth stops a cycle.
function toStringifiable(value, depth) {
  if (typeof value === "string" || value === null || isInt(value)) return value;
  if (++depth > 64) throw value;
  if (value instanceof Dict) {
    const object = {};
    value.table.forEach((item, key) => {
      if (typeof key !== "string" || (key.charCodeAt(0) < 58 && key >= 0) || key === "__proto__") throw key;
      object[key] = typeof item === "string" || typeof item === "number" ? item : toStringifiable(item, depth);
    });
    return object;
  }
  if (value instanceof Float && Math.abs(value.value % 1) >= 1e-4) return value.value;
  if (!(isList(value) || value instanceof Tuple)) throw value;
  return viewArray(value).map((item) => toStringifiable(item, depth));
}
