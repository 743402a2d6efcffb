// The `match` statement. Each function returns the values for the sub-patterns, or null if the subject does not fit.

function matchSequence(subject, before, after) {
  if (!slotsOf(subject).$__match_sequence__) return null;
  const length = len(subject);
  if (after === undefined) return length === before ? toArray(subject) : null;
  return length >= before + after ? unpackStarred(subject, before, after) : null;
}

// const list|tuple|range.__match_sequence__
// const dict.__match_mapping__
const MATCHES = true;

function matchMapping(subject, keys, wantsRest) {
  if (!slotsOf(subject).$__match_mapping__ || !keys.every((key) => contains(subject, key))) return null;
  const values = keys.map((key) => getItem(subject, key));
  if (wantsRest) {
    const rest = newDict(subject);
    for (const key of keys) tableDelete(rest, key);
    values.push(rest);
  }
  return values;
}

function matchClass(subject, cls, positional, keys) {
  if (!isClass(cls)) failType("called match pattern must be a class");
  if (!isinstance(subject, cls)) return null;
  const declared = positional ? optionalAttribute(cls, "$__match_args__") : undefined;
  const matchesSelf = declared === undefined && cls.mro.some((base) => base.create !== undefined);
  const allowed = declared === undefined ? +matchesSelf : declared.items.length;
  if (positional > allowed)
    failType(`${cls.typeName}() accepts ${allowed} positional sub-patterns (${positional} given)`);
  const values = matchesSelf && positional ? [subject] : [];
  for (const key of declared ? declared.items.slice(0, positional).map(attributeKey).concat(keys) : keys) {
    const value = optionalAttribute(subject, key);
    if (value === undefined) return null;
    values.push(value);
  }
  return values;
}
