// runtime_py/native/regex.pyi: finding matches.

// def regex.text_of(value, /)
function regexTextOf(value) {
  const plain = unbox(value);
  if (typeof plain === "string") return plain;
  const convert = slotsOf(value).m$__to_latin1__;
  return convert ? convert(value) : null;
}

// def regex.like(model, text, /)
function regexLike(model, text) {
  return typeof unbox(model) === "string" ? text : slotsOf(model).m$__from_latin1__(model, text);
}

// These two are methods so that only a program that has bytes links them.
// def bytes|bytearray.__to_latin1__(self, /)
function regexTextOfBytes(self) {
  if (self.asLatin1 !== undefined) return self.asLatin1;
  const text = Array.from(self.octets, (octet) => String.fromCharCode(octet)).join("");
  if (self instanceof Bytes) self.asLatin1 = text;
  return text;
}

// def bytes|bytearray.__from_latin1__(self, text, /)
function regexBytesOfText(self, text) {
  return bytesFromLatin1(text);
}

// def regex.engine(source, slots, steps, groups, is_bytes, /)
function regexEngine(source, slots, steps, groups, isBytes) {
  return { source, slots, steps, groups, isBytes, expressions: [], programs: [] };
}

// def regex.scan(engine, subject, pos, endpos, /)
function regexScan(engine, subject, pos, endpos) {
  const whole = regexTextOf(subject);
  if (whole === null) failType(`expected string or bytes-like object, got '${typeName(subject)}'`);
  if (engine.isBytes === (typeof unbox(subject) === "string")) {
    failType(`cannot use a ${engine.isBytes ? "bytes pattern on a string" : "string pattern on a bytes"}-like object`);
  }
  const survey = surveyText(whole);
  const start = pos === 0 ? 0 : regexBound(whole, survey, pos);
  const text = whole.slice(0, regexBound(whole, survey, endpos));
  // After an empty match, the next one at the same place must not be empty.
  return { engine, subject, survey, text, start, at: start, mustAdvance: false };
}

function regexBound(text, survey, position) {
  const points = Math.max(0, Number(asInt(position)));
  return Math.min(text.length, points + pairsBefore(survey, points, 1));
}

// def regex.in_points(scan, position, /) -> int
function regexInPoints(scan, position) {
  return position - pairsBefore(scan.survey, position, 0);
}

// def regex.bounds(scan, /)
function regexBounds(scan) {
  return tuple([regexInPoints(scan, scan.start), regexInPoints(scan, scan.text.length)]);
}

// def regex.piece(scan, start, end, /)
function regexPiece(scan, start, end) {
  const text = scan.text.slice(start, end === null ? undefined : end);
  return scan.engine.isBytes ? regexLike(scan.subject, text) : text;
}

const REGEX_SEARCH = 0;

const REGEX_FULL_MATCH = 2;

// def regex.advance(scan, mode, /)
function regexAdvance(scan, mode) {
  const { text, at } = scan;
  if (at > text.length) return null;
  let hit = scan.mustAdvance ? machineHit(scan, at, at + 1) : findHit(scan, at, mode);
  if (hit === null && scan.mustAdvance && mode === REGEX_SEARCH && at < text.length) {
    hit = findHit(scan, afterCodePoint(text, at), mode);
  }
  scan.at = hit === null ? Infinity : hit[1];
  scan.mustAdvance = hit !== null && hit[0] === hit[1];
  return hit;
}

function afterCodePoint(text, at) {
  return at + (text.codePointAt(at) > 0xffff ? 2 : 1);
}

function findHit(scan, at, mode) {
  const { engine, text } = scan;
  const found = engine.source === null ? undefined : execRegExp(scan, at, mode);
  if (found === null) return null;
  if (found === undefined) {
    for (; ; at = afterCodePoint(text, at)) {
      const hit = machineHit(scan, at, mode === REGEX_FULL_MATCH ? text.length : at);
      if (hit !== null || mode !== REGEX_SEARCH || at >= text.length) return hit;
    }
  }
  const slots = engine.slots;
  const hit = [found.index, found.index + found[0].length];
  if (slots === null) return machineHit(scan, hit[0], hit[1]);
  for (let i = 0; i < slots.length; i++) {
    const group = found[slots[i]];
    hit.push(group === undefined ? null : engine.isBytes ? regexLike(scan.subject, group) : group);
  }
  return hit;
}

// The result of `exec`, or undefined if the pattern or the backtracking is past the JavaScript engine's limits.
function execRegExp({ engine, text, survey }, at, mode) {
  const variant = survey.isAscii ? mode : mode + 3;
  const source = engine.expressions[variant] ? "" : engine.source(survey.isAscii);
  try {
    if (engine.expressions[variant] === undefined) {
      const flags = mode === REGEX_SEARCH ? "gu" : "yu";
      engine.expressions[variant] = new RegExp(mode === REGEX_FULL_MATCH ? `(?:${source})$` : source, flags);
    }
    const expression = engine.expressions[variant];
    for (;;) {
      expression.lastIndex = at;
      const found = expression.exec(text);
      // V8 also tries the middle of a surrogate pair.
      if (found === null || survey.isAscii || !(text.codePointAt(found.index - 1) > 0xffff)) return found;
      at = found.index + 1;
    }
  } catch (limit) {
    engine.source = null;
    return undefined;
  }
}

// The machine's first match that starts at `start` and reaches `leastEnd`.
function machineHit(scan, start, leastEnd) {
  const marks = runMachine(scan, start, leastEnd);
  if (marks === null) return null;
  const hit = [start, marks[1], regexPiece(scan, start, marks[1])];
  for (let i = 2; i <= 2 * scan.engine.groups; i += 2) {
    hit.push(marks[i + 1] < 0 ? null : regexPiece(scan, marks[i], marks[i + 1]));
  }
  return hit;
}

// A RegExp does not say where its groups are, so the machine goes over the match again.
// def regex.marks(scan, hit, /) -> list
function regexMarks(scan, hit) {
  return runMachine(scan, hit[0], hit[1]);
}
