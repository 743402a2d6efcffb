// The % operator on str and bytes.

const PERCENT_FIELD = /%(?:\(((?:[^()]|\([^()]*\))*)\))?([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?[hlL]?([^]?)/gu;

// def str.__mod__(self, values, /)
function strInterpolate(template, values) {
  if (linked("D$%")) return interpolate(template, values, "string", (key) => key, percentText);
  return failUnlinkedFormat();
}

// Most programs use `%` only for arithmetic, and the compiler tells them by their literals.
function failUnlinkedFormat() {
  unsupported("`%` with an int literal, on a format that is not in the source,");
}

function percentText(value, kind) {
  if (kind === "s") return str(value);
  if (kind === "r") return repr(value);
  if (kind === "a") return ascii(value);
  if (kind !== "c") return undefined;
  if (typeof unbox(value) === "string" && len(value) === 1) return unbox(value);
  return slotsOf(value).m$__index__ ? formattedCharacter(asInt(value)) : failType("%c requires int or char");
}

// def bytes|bytearray.__mod__(self, values, /)
function bytesInterpolate(self, values) {
  if (linked("D$%"))
    return textLike(self, interpolate(asLatin1(self), values, "bytes", bytesFromLatin1, percentOctets));
  return failUnlinkedFormat();
}

function percentOctets(value, kind) {
  if (kind === "r" || kind === "a") return ascii(value);
  if (kind === "s" || kind === "b") {
    if (isBytesLike(value) || slotsOf(value).m$__bytes__) return asLatin1(newBytes(value));
    failType(`%b requires a bytes-like object, or an object that implements __bytes__, not '${typeName(value)}'`);
  }
  if (kind !== "c") return undefined;
  if (isBytesLike(value) && len(value) === 1) return asLatin1(value);
  if (!slotsOf(value).m$__index__) failType("%c requires an integer in range(256) or a single byte");
  const code = asInt(value);
  return code >= 0 && code < 256 ? chr(code) : fail(PyOverflowError, "%c arg not in range(256)");
}

// `textOf(value, kind)` gives undefined for a kind that is not text.
function interpolate(template, values, noun, keyOf, textOf) {
  const isTuple = isInstance(values, PyTuple);
  const isText = typeof unbox(values) === "string" || (noun === "bytes" && isBytesLike(values));
  const isMapping = !isTuple && !isText && slotsOf(values).m$__getitem__;
  let items = isTuple ? values.items : [values];
  let used = 0;
  const take = () => (used < items.length ? items[used++] : failType("not enough arguments for format string"));
  const amount = (text) => {
    const value = text === "*" ? unbox(take()) : +text;
    return isInt(value) ? asIndex(value) : failType("* wants int");
  };
  const result = template.replace(PERCENT_FIELD, (field, key, flags, widthText, precisionText, kind, at) => {
    if (field === "%%") return "%";
    if (field[1] === "(") {
      if (!isMapping) failType("format requires a mapping");
      if (key === undefined && template.includes(")", at)) unsupported("such parentheses in a format key");
      items = [getItem(values, key === undefined ? failValue("incomplete format key") : keyOf(key))];
      used = 0;
    }
    const width = amount(widthText);
    const precision = precisionText === undefined ? undefined : Math.max(amount(precisionText), 0);
    const value = kind ? take() : failValue("incomplete format");
    const align = width < 0 || flags.includes("-") ? "<" : ">";
    let text = textOf(value, kind);
    if (text === undefined) {
      if (!"diuoxXeEfFgG".includes(kind)) failPercentKind(kind, strLength(template.slice(0, at + field.length)) - 1);
      text = percentNumber(value, kind, flags, precision, align === ">" && flags.includes("0") ? width : 0);
    } else if (precision !== undefined && kind !== "c") {
      text = getSlice(text, 0, precision);
    }
    return padded(text, Math.abs(width), " ", align);
  });
  if (used < items.length && !isMapping) failType(`not all arguments converted during ${noun} formatting`);
  return result;
}

function failPercentKind(kind, index) {
  const shown = kind > "\x1e" && kind < "\x7f" ? kind : "?";
  failValue(`unsupported format character '${shown}' (${hex(kind.codePointAt(0))}) at index ${index}`);
}

function percentNumber(value, kind, flags, precision, zeroWidth) {
  const isFloat = "eEfFgG".includes(kind);
  const isDecimal = "diu".includes(kind);
  const isAlternate = flags.includes("#");
  const slots = slotsOf(value);
  if (!isFloat && !slots.m$__index__ && !(isDecimal && slots.m$__int__)) {
    failType(`%${kind} format: ${isDecimal ? "a real number" : "an integer"} is required, not ${typeName(value)}`);
  }
  const number = isFloat ? asNumber(value) : isDecimal ? newInt(value) : asInt(value);
  const sign = isNegative(number) ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
  const prefix = sign + (isAlternate && !isFloat && !isDecimal ? "0" + kind : "");
  const digits = isFloat
    ? floatText(Math.abs(number), kind, precision === undefined ? 6 : precision, isAlternate)
    : integerDigits(number, kind).padStart(precision, "0");
  return prefix + digits.padStart(zeroWidth - prefix.length, "0");
}
