// The format mini-language: format() and __format__.

// def format(value, format_spec=..., /) -> str
function format(value, spec = "") {
  const text = typeof spec === "string" ? spec : strArgument(spec, "format() argument 2 must be str");
  const result = slotsOf(value).m$__format__(value, text);
  return typeof result === "string" ? result : strArgument(result, "__format__ must return a str");
}

// def object.__format__(self, format_spec, /)
function objectFormat(self, spec) {
  return asStr(spec) ? failType(`unsupported format string passed to ${typeName(self)}.__format__`) : str(self);
}

const parsedSpecs = new Map();

function formatSpec(text, value) {
  let spec = parsedSpecs.get(text);
  if (spec === undefined) {
    if (parsedSpecs.size > 999) parsedSpecs.clear();
    parsedSpecs.set(text, (spec = parseFormatSpec(asStr(text), value)));
  }
  return spec;
}

const FORMAT_SPEC = /^(?:([^])?([<>=^]))?([-+ ]?)(z?)(#?)(0?)(\p{Nd}*)(,_|_,|[,_]?)(?:\.(\p{Nd}*))?([^]*)/u;

function parseFormatSpec(text, value) {
  const [, fill, align, sign, z, alternate, zero, width, grouping, precision, kind] = FORMAT_SPEC.exec(text);
  if (grouping.length > 1) failValue("Cannot specify both ',' and '_'.");
  if (precision === "") failValue("Format specifier missing precision");
  if (strLength(kind) > 1) failValue(`Invalid format specifier '${text}' for object of type '${typeName(value)}'`);
  if (!(grouping === "_" ? /^[deEfFgG%boxX]?$/ : /^[deEfFgG%]?$/).test(kind) && grouping) failGrouping(grouping, kind);
  return {
    fill: fill || zero || " ",
    align,
    numberAlign: align || (zero && !fill ? "=" : ">"),
    sign,
    hidesNegativeZero: z !== "",
    isAlternate: alternate !== "",
    width: +numberText(width),
    grouping,
    precision: precision === undefined ? -1 : +numberText(precision),
    kind,
  };
}

function shownFormatCode(kind) {
  return kind > " " && kind < "\x80" ? kind : "\\x" + ord(kind).toString(16);
}

function failGrouping(grouping, kind) {
  failValue(`Cannot specify '${grouping}' with '${shownFormatCode(kind)}'.`);
}

function failFormatCode(kind, value) {
  failValue(`Unknown format code '${shownFormatCode(kind)}' for object of type '${typeName(value)}'`);
}

// These three take `self` boxed, since with no spec they give a subclass's own str().
// const str.__format__
function strFormatValue(self, text) {
  if (text === "") return str(self);
  const spec = formatSpec(text, self);
  if (spec.grouping && !spec.kind) failGrouping(spec.grouping, "s");
  if (spec.kind && spec.kind !== "s") failFormatCode(spec.kind, self);
  const refuse = (what) => failValue(what + " not allowed in string format specifier");
  if (spec.sign) refuse(spec.sign === " " ? "Space" : "Sign");
  if (spec.hidesNegativeZero) refuse("Negative zero coercion (z)");
  if (spec.isAlternate) refuse("Alternate form (#)");
  if (spec.align === "=") refuse("'=' alignment");
  const shown = spec.precision < 0 ? unbox(self) : getSlice(unbox(self), 0, spec.precision);
  return padded(shown, spec.width, spec.fill, spec.align || "<");
}

// const int.__format__
function intFormat(self, text) {
  if (text === "") return str(self);
  const spec = formatSpec(text, self);
  const { kind } = spec;
  const value = plainInt(unbox(self));
  if (!"bcdnoxX".includes(kind)) {
    return "eEfFgG%".includes(kind) ? formatFloat(intToNumber(value), spec) : failFormatCode(kind, self);
  }
  if (spec.precision >= 0) failValue("Precision not allowed in integer format specifier");
  if (spec.hidesNegativeZero) failValue("Negative zero coercion (z) not allowed in integer format specifier");
  if (kind === "c") {
    if (spec.sign) failValue("Sign not allowed with integer format specifier 'c'");
    if (spec.isAlternate) failValue("Alternate form (#) not allowed with integer format specifier 'c'");
    return padded(formattedCharacter(value), spec.width, spec.fill, spec.numberAlign);
  }
  const radix = radixOfFormat(kind);
  const prefix = signText(value < 0, spec.sign) + (spec.isAlternate && radix !== 10 ? "0" + kind : "");
  return layOutNumber(prefix, integerDigits(value, kind), "", spec, radix === 10 ? 3 : 4);
}

function formattedCharacter(code) {
  return code >= 0 && code < 0x110000 ? chr(code) : fail(PyOverflowError, "%c arg not in range(0x110000)");
}

function radixOfFormat(kind) {
  return kind === "x" || kind === "X" ? 16 : kind === "o" ? 8 : kind === "b" ? 2 : 10;
}

function integerDigits(value, kind) {
  const size = value < 0 ? -value : value;
  const radix = radixOfFormat(kind);
  const digits = radix === 10 ? repr(size) : size.toString(radix);
  return kind === "X" ? digits.toUpperCase() : digits;
}

function signText(isMinus, option) {
  return isMinus ? "-" : option === "-" ? "" : option;
}

// const float.__format__
function floatFormat(self, text) {
  if (text === "") return str(self);
  const spec = formatSpec(text, self);
  return "feEFgGn%".includes(spec.kind) ? formatFloat(unbox(self).value, spec) : failFormatCode(spec.kind, self);
}

function formatFloat(number, spec) {
  const { kind, precision, isAlternate } = spec;
  const size = Math.abs(number);
  const digits = precision < 0 ? 6 : precision;
  let text;
  if (kind === "%") text = floatText(size * 100, "f", digits, isAlternate) + "%";
  else if (kind || precision >= 0) text = floatText(size, kind === "n" ? "g" : kind, digits, isAlternate);
  else text = isAlternate ? numberRepr(size).replace(/^(\d)e/, "$1.e") : numberRepr(size);
  const sign = signText(isNegative(number) && !(spec.hidesNegativeZero && !/[1-9i]/i.test(text)), spec.sign);
  if (!spec.grouping) return spec.width ? layOutNumber(sign, "", text, spec) : sign + text;
  const whole = /^\d*/.exec(text)[0];
  return layOutNumber(sign, whole, text.slice(whole.length), spec, 3);
}

function layOutNumber(prefix, digits, rest, { width, fill, numberAlign, grouping }, groupSize) {
  if (grouping && digits) {
    // Leading zeros are grouped too.
    const room = fill === "0" && numberAlign === "=" ? width - prefix.length - rest.length : 0;
    const all = digits.padStart(room - Math.floor((room - 1) / (groupSize + 1)), "0");
    let at = all.length % groupSize || groupSize;
    digits = all.slice(0, at);
    while (at < all.length) digits += grouping + all.slice(at, (at += groupSize));
  }
  if (numberAlign === "=") return prefix + padded(digits + rest, width - prefix.length, fill, ">");
  return padded(prefix + digits + rest, width, fill, numberAlign);
}
