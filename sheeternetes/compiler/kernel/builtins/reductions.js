// The built-in functions that reduce an iterable to a value.

// def any(iterable, /) -> bool
function any(iterable) {
  const cursor = iterate(iterable);
  for (let value; (value = cursor.step()) !== undefined; ) if (truthy(value)) return true;
  return false;
}

// def all(iterable, /) -> bool
function all(iterable) {
  const cursor = iterate(iterable);
  for (let value; (value = cursor.step()) !== undefined; ) if (!truthy(value)) return false;
  return true;
}

// def sum(iterable, /, start=...)
function sum(iterable, total = 0) {
  if (typeof total === "string") failType("sum() can't sum strings [use ''.join(seq) instead]");
  const cursor = iterate(iterable);
  for (let value; (value = cursor.step()) !== undefined; ) total = add(total, value);
  return total;
}

function extreme(name, beats, first, more, key = null, fallback) {
  if (more.length && fallback !== undefined) failType(`Cannot specify a default for ${name}() with multiple positional arguments`);
  const cursor = iterate(more.length ? [first, ...more] : first);
  let best = fallback;
  let bestRank;
  for (let value; (value = cursor.step()) !== undefined; ) {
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
