// Annotations are evaluated only if the program asks. Until then a class keeps just markers, such as "ClassVar".
function annotate(namespace, name, marker) {
  (namespace.annotations || (namespace.annotations = new Map())).set(name, { marker });
}

function annotateWith(namespace, name, evaluate) {
  namespace.annotations.get(name).evaluate = evaluate;
}

// property type.__annotations__(self)
function classAnnotations(cls) {
  if (!cls.own.$__annotations__) {
    const entries = Array.from(cls.own.annotations || []);
    if (entries.some(([, { evaluate }]) => !evaluate)) unsupported(`${cls.typeName}.__annotations__`);
    const values = entries.map(([name, { evaluate }]) => [name, evaluate()]);
    cls.own.$__annotations__ = new Dict(new Map(values));
  }
  return cls.own.$__annotations__;
}

function annotated(fn, evaluate) {
  fn.evaluateAnnotations = evaluate;
  return fn;
}

// `functools.wraps` leaves the annotations unevaluated, on the function that it wrapped.
// property function.__annotations__(self)
function functionAnnotations(fn) {
  if (fn.$__wrapped__) return getAttribute(fn.$__wrapped__, "$__annotations__");
  if (!fn.evaluateAnnotations) unsupported("reading a function's annotations from outside its module");
  return fn.annotations || (fn.annotations = fn.evaluateAnnotations());
}
