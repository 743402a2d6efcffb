// Padding a str to a width.

// `align` is "<", "^" or ">".
function padded(text, width, fill, align) {
  const missing = width && width - strLength(text);
  if (missing <= 0) return text;
  const before = align === "<" ? 0 : align === "^" ? Math.floor(missing / 2) : missing;
  return fill.repeat(before) + text + fill.repeat(missing - before);
}

function fillCharacter(value) {
  const fill = strArgument(value, "The fill character must be a unicode character");
  return strLength(fill) === 1 ? fill : failType("The fill character must be exactly one character long");
}

// def str.ljust(self, width, fillchar=..., /) -> str
function strJustifyLeft(text, width, fill = " ") {
  return padded(text, asIndex(width), fillCharacter(fill), "<");
}

// def str.rjust(self, width, fillchar=..., /) -> str
function strJustifyRight(text, width, fill = " ") {
  return padded(text, asIndex(width), fillCharacter(fill), ">");
}

// Unlike the format "^", this puts an odd fill character first when the width is odd.
// def str.center(self, width, fillchar=..., /) -> str
function strCenter(text, width, fill = " ") {
  const size = asIndex(width);
  const character = fillCharacter(fill);
  return padded(padded(text, size - (size & 1), character, "^"), size, character, ">");
}

// def str.zfill(self, width, /) -> str
function strZeroFill(text, width) {
  const sign = text[0] === "-" || text[0] === "+" ? text[0] : "";
  return sign + padded(text.slice(sign.length), asIndex(width) - sign.length, "0", ">");
}

// def str.expandtabs(self, /, tabsize=...) -> str
function strExpandTabs(text, tabSize = 8) {
  const size = asIndex(tabSize);
  // Each piece starts at a tab stop.
  const expand = (piece, line, end) => {
    if (end !== "\t") return piece;
    return size > 0 ? line + " ".repeat(size - (strLength(line) % size)) : line;
  };
  return text.replace(/([^\t\n\r]*)([\t\n\r]|$)/g, expand);
}
