// str.format and str.format_map.

// def str.format(self, /, *args, **kwargs) -> str
function strFormat(template, args, keywords) {
  return fillTemplate(template, { args, keywords, next: 0, isManual: false }, 0);
}

// def str.format_map(self, mapping, /) -> str
function strFormatMap(template, mapping) {
  return fillTemplate(template, { args: null, keywords: mapping, next: 0, isManual: false }, 0);
}

function fillTemplate(template, source, depth) {
  if (depth > 1) failValue("Max string recursion exceeded");
  let result = "";
  let start = 0;
  for (let at = 0; at < template.length; at++) {
    const brace = template[at];
    if (brace !== "{" && brace !== "}") continue;
    result += template.slice(start, at);
    if (template[++at] === brace) {
      start = at;
      continue;
    }
    if (brace === "}" || at === template.length) failValue(`Single '${brace}' encountered in format string`);
    const field = readTemplateField(template, at);
    const value = convertField(fieldValue(field.name, source), field.conversion);
    result += format(value, field.spec.includes("{") ? fillTemplate(field.spec, source, depth + 1) : field.spec);
    at = field.end;
    start = at + 1;
  }
  return result + template.slice(start);
}

// Reads from just past a field's opening brace. `end` is where its closing brace is.
function readTemplateField(template, start) {
  let at = start;
  for (let mark; (mark = template[at]) !== "}" && mark !== ":" && mark !== "!"; at++) {
    if (mark === "{") failValue("unexpected '{' in field name");
    if (mark === "[") at = template.indexOf("]", at);
    if (mark === undefined || at < 0) failValue("expected '}' before end of string");
  }
  const field = { name: template.slice(start, at), conversion: "", spec: "", end: at };
  if (template[at] === "!") {
    if (++at === template.length) failValue("end of string while looking for conversion specifier");
    field.conversion = String.fromCodePoint(template.codePointAt(at));
    at += field.conversion.length;
    if (!":}".includes(template.charAt(at))) failValue("expected ':' after conversion specifier");
  }
  field.end = at;
  if (template[at] === "}") return field;
  for (let open = 1; open;) {
    const mark = template[++field.end];
    if (mark === undefined) failValue("unmatched '{' in format spec");
    open += mark === "{" ? 1 : mark === "}" ? -1 : 0;
  }
  field.spec = template.slice(at + 1, field.end);
  return field;
}

function convertField(value, conversion) {
  if (conversion === "" || conversion === "\0") return value;
  if (conversion === "r") return repr(value);
  if (conversion === "s") return str(value);
  return conversion === "a" ? ascii(value) : failValue("Unknown conversion specifier " + shownFormatCode(conversion));
}

// A name of digits is a number.
function fieldKey(name) {
  return strIsDecimal(name) ? +numberText(name) : name;
}

function fieldValue(name, source) {
  if (name === "") return fieldArgument(name, source);
  const split = name.search(/[.[]|$/);
  let value = fieldArgument(fieldKey(name.slice(0, split)), source);
  for (let rest = name.slice(split); rest;) {
    const [step, attribute, key] =
      /^\.([^.[]*)|^\[([^\]]*)\]/.exec(rest) || failValue("Only '.' or '[' may follow ']' in format field specifier");
    if (!attribute && !key) failValue("Empty attribute in format string");
    value = key ? getItem(value, fieldKey(key)) : fieldAttribute(value, attribute);
    rest = rest.slice(step.length);
  }
  return value;
}

// The linker keeps the attributes that literal templates name. Any other may be missing only because it was left out.
function fieldAttribute(value, name) {
  const found = optionalAttribute(value, "$" + name);
  return found === undefined ? unsupported(`formatting the missing or unlinked attribute '${name}'`) : found;
}

function fieldArgument(key, source) {
  if (key !== "" && typeof key === "string") return getItem(source.keywords, key);
  if (key === "" ? source.isManual : source.next) {
    const ways = ["automatic field numbering", "manual field specification"];
    failValue("cannot switch from " + (source.isManual ? ways.reverse() : ways).join(" to "));
  }
  source.isManual = key !== "";
  const index = key === "" ? source.next++ : key;
  if (source.args === null) failValue("Format string contains positional fields");
  if (index < source.args.length) return source.args[index];
  return fail(PyIndexError, `Replacement index ${index} out of range for positional args tuple`);
}
