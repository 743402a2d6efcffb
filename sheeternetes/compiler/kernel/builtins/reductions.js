// The built-in functions that reduce an iterable to a value.

// def any(iterable, /) -> bool
function any(iterable) {
  const cursor = iterate(iterable);
  for (let value; (value = cursor.step()) !== undefined;) if (truthy(value)) return true;
  return false;
}

// def all(iterable, /) -> bool
function all(iterable) {
  const cursor = iterate(iterable);
  for (let value; (value = cursor.step()) !== undefined;) if (!truthy(value)) return false;
  return true;
}

// def sum(iterable, /, start=...)
function sum(iterable, total = 0) {
  if (typeof unbox(total) === "string" || (total && total.octets))
    failType("sum() can't sum strings or bytes: use join");
  const cursor = iterate(iterable);
  for (let value; (value = cursor.step()) !== undefined;) total = add(total, value);
  return total;
}

function extreme(name, beats, first, more, key = null, fallback) {
  if (more.length && fallback !== undefined)
    failType(`Cannot specify a default for ${name}() with multiple positional arguments`);
  const candidates = more.length ? [first, ...more] : first;
  if (key === null && isList(candidates) && candidates.length) {
    let winner = candidates[0];
    for (let i = 1; i < candidates.length; i++) if (beats(candidates[i], winner)) winner = candidates[i];
    return winner;
  }
  const cursor = iterate(candidates);
  let best = fallback;
  let bestRank;
  for (let value; (value = cursor.step()) !== undefined;) {
    const rank = key === null ? value : key(value);
    if (bestRank === undefined || beats(rank, bestRank)) {
      best = value;
      bestRank = rank;
    }
  }
  return best === undefined ? failValue(`${name}() arg is an empty sequence`) : best;
}

// def min(first, /, *more, key=..., default=...)
function min(first, more, key, fallback) {
  return extreme("min", less, first, more, key, fallback);
}

// def max(first, /, *more, key=..., default=...)
function max(first, more, key, fallback) {
  return extreme("max", greater, first, more, key, fallback);
}
