// runtime_py/native/json.pyi: from values to JSON text.

function jsonEscape(unit) {
  return "\\u" + unit.charCodeAt(0).toString(16).padStart(4, "0");
}

// The text of None, a bool, an int or a float; undefined for other types.
function jsonScalar(plain, allowNan) {
  if (!(plain instanceof Float)) return typeof plain === "bigint" ? intRepr(plain) : plain === null || isInt(plain) ? "" + plain : undefined;
  if (isFinite(plain.value)) return numberRepr(plain.value);
  return truthy(allowNan) ? "" + plain.value : failValue("Out of range float values are not JSON compliant");
}

// def json.key_text(key, skipkeys, allow_nan, /)
function jsonKey(key, skipKeys, allowNan) {
  const plain = unbox(key);
  if (typeof plain === "string") return plain;
  const text = jsonScalar(plain, allowNan);
  return text || (truthy(skipKeys) ? null : failType(`keys must be str, int, float, bool or None, not ${typeName(key)}`));
}

// def json.write(value, skipkeys, ensure_ascii, check_circular, allow_nan, indent, separators, default, sort, /) -> str
function jsonWrite(root, skipKeys, ensureAscii, checkCircular, allowNan, indent, separators, fallback, sortKeys) {
  const [comma, colon] = separators === null ? [indent === null ? ", " : ",", ": "] : unpack(separators, 2);
  const step = indent === null ? "" : typeof indent === "string" ? indent : " ".repeat(Math.max(0, asIndex(indent)));
  const sorts = truthy(sortKeys);
  const quote = JSON.stringify;
  const path = [];
  const write = (value, margin) => {
    if (typeof value === "string") return quote(value);
    if (typeof value === "number") return "" + value;
    const plain = unbox(value);
    let text = typeof plain === "string" ? quote(plain) : jsonScalar(plain, allowNan);
    if (text) return text;
    if (path.includes(value) && truthy(checkCircular)) failValue("Circular reference detected");
    checkJsonDepth(path.push(value));
    const inner = margin + step;
    let before = inner;
    text = "";
    if (isInstance(value, PyDict)) {
      let pairs = value instanceof Dict ? value.table : toArray(getAttribute(value, "$items")()).map(viewArray);
      if (sorts) pairs = Array.from(pairs).sort(([left], [right]) => (less(left, right) ? -1 : 1));
      for (const [key, item] of pairs) {
        const name = jsonKey(key, skipKeys, allowNan);
        if (name === null) continue;
        text += before + quote(name) + colon + write(item, inner);
        before = comma + inner;
      }
      text = value.table.size ? "{" + (text || inner) + margin + "}" : "{}";
    } else if (Array.isArray(plain) || isInstance(value, PyTuple)) {
      for (const item of viewArray(value)) {
        text += before + write(item, inner);
        before = comma + inner;
      }
      text = text ? "[" + text + margin + "]" : "[]";
    } else {
      if (fallback === null) failType(`Object of type ${typeName(value)} is not JSON serializable`);
      text = write(fallback(value), margin);
    }
    path.pop();
    return text;
  };
  const text = write(root, indent === null ? "" : "\n");
  if (truthy(ensureAscii)) return text.replace(/[^\0-~]/g, jsonEscape);
  return text.replace(/\\(?:\\|ud...)/g, (escape) => (escape[2] ? JSON.parse(`"${escape}"`) : escape));
}
