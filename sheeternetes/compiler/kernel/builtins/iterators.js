// The built-in functions that make iterators.

// class enumerate
const PyEnumerate = builtinType("enumerate", PyIterator);

// class zip
const PyZip = builtinType("zip", PyIterator);

// class map
const PyMap = builtinType("map", PyIterator);

// class filter
const PyFilter = builtinType("filter", PyIterator);

// class reversed
const PyReversed = builtinType("reversed", PyIterator);

function typedCursor(cls, step) {
  return retyped(cursorFrom(step), cls);
}

// def enumerate(iterable, start=...)
function enumerate(iterable, start = 0) {
  const cursor = iterate(iterable);
  let index = sub(asInt(start), 1);
  return typedCursor(PyEnumerate, () => {
    const value = cursor.step();
    return value === undefined ? undefined : new Tuple([(index = add(index, 1)), value]);
  });
}

// One value from each cursor, up to the first that has ended.
function stepAll(cursors) {
  const values = [];
  for (let value; values.length < cursors.length && (value = cursors[values.length].step()) !== undefined;)
    values.push(value);
  return values;
}

// def zip(*iterables, strict=...)
function zip(iterables, strict = false) {
  const cursors = iterables.map((iterable) => iterate(iterable));
  return typedCursor(PyZip, () => {
    const values = stepAll(cursors);
    if (values.length === cursors.length) return values.length ? new Tuple(values) : undefined;
    if (truthy(strict)) {
      const odd = values.length || cursors.findIndex((cursor, i) => i > 0 && cursor.step() !== undefined);
      const others = odd === 1 ? " 1" : `s 1-${odd}`;
      if (odd > 0)
        failValue(`zip() argument ${odd + 1} is ${values.length ? "shorter" : "longer"} than argument${others}`);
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
    return typedCursor(PyMap, () => {
      const value = cursors[0].step();
      return value === undefined ? undefined : applied(transform, value);
    });
  }
  return typedCursor(PyMap, () => {
    const values = stepAll(cursors);
    return values.length === cursors.length ? unless(PyStopIteration, () => transform(...values)) : undefined;
  });
}

// def filter(function, iterable, /)
function filter(keeps, iterable) {
  const cursor = iterate(iterable);
  return typedCursor(PyFilter, () => {
    for (let value; (value = cursor.step()) !== undefined;) {
      const verdict = keeps === null ? value : applied(keeps, value);
      if (verdict === undefined) break;
      if (truthy(verdict)) return value;
    }
    return undefined;
  });
}

// def reversed(sequence, /)
function reversed(sequence) {
  const slots = slotsOf(sequence);
  if (linked(typeOfValue) && slots.m$__reversed__)
    return withIteratorType(slots.m$__reversed__(sequence), sequence, "reverse");
  if (slots.m$__reversed__) return slots.m$__reversed__(sequence);
  if (!slots.m$__getitem__ || !slots.m$__len__ || slots.$__reversed__ === null) {
    failType(`'${typeName(sequence)}' object is not reversible`);
  }
  let index = len(sequence);
  return typedCursor(PyReversed, () => (index > 0 ? getItem(sequence, --index) : undefined));
}

const iteratorTypes = new Map();

// One cursor serves many containers, so it gets the type that CPython would give only where a program could tell.
function withIteratorType(cursor, source, direction) {
  if (cursor.cls !== PyIterator) return cursor;
  const kind = (typeOf(source).mro.find(isBuiltinType) || PyObject).typeName;
  const entry = { dict: "key", dict_keys: "key", dict_values: "value", dict_items: "item" }[kind];
  let name = entry ? `dict_${direction}${entry}iterator` : `${kind.replace("frozen", "")}_iterator`;
  if (kind === "object") return cursor;
  if (direction && !entry && kind !== "range") name = kind === "list" ? "list_reverseiterator" : "reversed";
  else if (kind === "str" && /^[\0-\x7f]*$/.test(unbox(source))) name = "str_ascii_iterator";
  if (!iteratorTypes.has(name))
    iteratorTypes.set(name, name === "reversed" ? PyReversed : builtinType(name, PyIterator));
  cursor.cls = iteratorTypes.get(name);
  return cursor;
}

// def kernel.itertools_class(function, /)
function itertoolsClass(make) {
  const cls = builtinType(functionName(make), PyIterator);
  Object.assign(cls.own, { cls, $__module__: "itertools" });
  cls.create = forwarding((args, names) => retyped(callWith(make, args, names), cls));
  return cls;
}

// def kernel.retyped(iterator, cls, /)
function retyped(cursor, cls) {
  cursor.cls = cls;
  return cursor;
}
