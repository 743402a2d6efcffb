// The built-in functions that make iterators.

// def enumerate(iterable, start=...)
function enumerate(iterable, start = 0) {
  const cursor = iterate(iterable);
  let index = sub(asInt(start), 1);
  return cursorFrom(() => {
    const value = cursor.step();
    return value === undefined ? undefined : new Tuple([(index = add(index, 1)), value]);
  });
}

// One value from each cursor, up to the first that has ended.
function stepAll(cursors) {
  const values = [];
  for (let value; values.length < cursors.length && (value = cursors[values.length].step()) !== undefined; ) values.push(value);
  return values;
}

// def zip(*iterables, strict=...)
function zip(iterables, strict = false) {
  const cursors = iterables.map((iterable) => iterate(iterable));
  return cursorFrom(() => {
    const values = stepAll(cursors);
    if (values.length === cursors.length) return values.length ? new Tuple(values) : undefined;
    if (truthy(strict)) {
      const odd = values.length || cursors.findIndex((cursor, i) => i > 0 && cursor.step() !== undefined);
      const others = odd === 1 ? " 1" : `s 1-${odd}`;
      if (odd > 0) failValue(`zip() argument ${odd + 1} is ${values.length ? "shorter" : "longer"} than argument${others}`);
    }
    return undefined;
  });
}

// A StopIteration from the function ends the iterator, as in `map(next, iterators)`.
function applied(transform, value) {
  try {
    return transform(value);
  } catch (thrown) {
    if (isThrown(thrown, PyStopIteration)) return undefined;
    throw thrown;
  }
}

// def map(function, iterable, /, *more)
function map(transform, iterable, more) {
  const cursors = [iterable, ...more].map((source) => iterate(source));
  if (more.length === 0) {
    return cursorFrom(() => {
      const value = cursors[0].step();
      return value === undefined ? undefined : applied(transform, value);
    });
  }
  return cursorFrom(() => {
    const values = stepAll(cursors);
    return values.length === cursors.length ? unless(PyStopIteration, () => transform(...values)) : undefined;
  });
}

// def filter(function, iterable, /)
function filter(keeps, iterable) {
  const cursor = iterate(iterable);
  return cursorFrom(() => {
    for (let value; (value = cursor.step()) !== undefined; ) if (truthy(keeps === null ? value : keeps(value))) return value;
    return undefined;
  });
}

// def reversed(sequence, /)
function reversed(sequence) {
  const slots = slotsOf(sequence);
  if (slots.m$__reversed__) return slots.m$__reversed__(sequence);
  if (!slots.m$__getitem__ || !slots.m$__len__ || slots.$__reversed__ === null) {
    failType(`'${typeName(sequence)}' object is not reversible`);
  }
  let index = len(sequence);
  return cursorFrom(() => (index > 0 ? getItem(sequence, --index) : undefined));
}
