// JSON by hand, for what JSON.stringify cannot do: Python's numbers, keys, subclasses, options and errors.

// The text of None, a bool, an int or a float; undefined for other types.
function jsonScalar(plain, allowNan, namesValue) {
  if (plain instanceof Float) {
    if (isFinite(plain.value)) return numberRepr(plain.value);
    if (truthy(allowNan)) return "" + plain.value;
    failValue("Out of range float values are not JSON compliant" + (namesValue ? ": " + numberRepr(plain.value) : ""));
  }
  return typeof plain === "bigint" ? intRepr(plain) : plain === null || isInt(plain) ? "" + plain : undefined;
}

// def json.key_text(key, skipkeys, allow_nan, names_value, /)
function jsonKey(key, skipKeys, allowNan, namesValue) {
  const plain = unbox(key);
  if (typeof plain === "string") return plain;
  const text = jsonScalar(plain, allowNan, namesValue);
  if (text || truthy(skipKeys)) return text || null;
  return failType(`keys must be str, int, float, bool or None, not ${typeName(key)}`);
}

function jsonWrite(root, skipKeys, ensureAscii, checkCircular, allowNan, indent, separators, fallback, sortKeys) {
  const indents = indent !== null;
  const [comma, colon] = separators === null ? [indents ? "," : ", ", ": "] : unpack(separators, 2).map(asStr);
  const step = typeof indent === "string" ? indent : " ".repeat(Math.max(0, asIndex(indent || 0)));
  const sorts = truthy(sortKeys);
  const keepsUnicode = !truthy(ensureAscii);
  const path = [];
  let text = "";
  // What starts a line at this depth, and what goes before the next member.
  let margin = indents ? "\n" : "";
  let before = "";

  const quote = (string) => {
    if (!/[^ !#-[\]-~]/.test(string)) return `"${string}"`;
    const quoted = JSON.stringify(string);
    if (!keepsUnicode) return quoted.replace(/[^\0-~]+/g, jsonEscape);
    // Python leaves a lone surrogate as it is.
    return quoted.replace(/\\\\|\\ud.../g, (escaped) => (escaped[2] ? JSON.parse(`"${escaped}"`) : escaped));
  };

  const writeMember = (item, key) => {
    const name = jsonKey(key, skipKeys, allowNan, indents);
    if (name === null) return;
    text += before + quote(name) + colon;
    write(item);
    before = comma + margin;
  };

  const write = (value) => {
    if (typeof value === "string") text += quote(value);
    else if (typeof value === "number") text += value;
    else if (value instanceof Dict || isList(value)) writeContainer(value, value.table);
    else {
      const plain = unbox(value);
      const scalar = typeof plain === "string" ? quote(plain) : jsonScalar(plain, allowNan, indents);
      if (scalar) text += scalar;
      else writeContainer(value, isInstance(value, PyDict) && value.table);
    }
  };

  const writeContainer = (value, table) => {
    if (path.includes(value) && truthy(checkCircular)) failValue("Circular reference detected");
    checkJsonDepth(path.push(value));
    const items = !table && (isList(unbox(value)) || isInstance(value, PyTuple)) && viewArray(value);
    if (!table && !items) {
      write(fallback ? fallback(value) : failType(`Object of type ${typeName(value)} is not JSON serializable`));
    } else if (table ? table.size : items.length) {
      const outer = margin;
      text += (table ? "{" : "[") + (margin += step);
      before = "";
      if (items) {
        for (let i = 0; i < items.length; i++) {
          if (i) text += comma + margin;
          write(items[i]);
        }
      } else if (value instanceof Dict && !sorts && !fallback) table.forEach(writeMember);
      else {
        let pairs = [...table];
        if (linked("D$items") && !(value instanceof Dict)) {
          pairs = toArray(getAttribute(value, "$items")()).map(viewArray);
        }
        if (linked("D$sort_keys", "D$**") && sorts) listSort(pairs, ([key]) => key);
        for (const [key, item] of pairs) writeMember(item, key);
      }
      text += (margin = outer) + (table ? "}" : "]");
    } else text += table ? "{}" : "[]";
    path.pop();
  };

  write(root);
  return text;
}
