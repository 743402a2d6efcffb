// Class annotations are kept as source text, with a function that evaluates them if the program ever asks.
function annotate(namespace, name, text) {
  (namespace.annotations || (namespace.annotations = new Map())).set(name, { text });
}

function annotateWith(namespace, name, evaluate) {
  namespace.annotations.get(name).evaluate = evaluate;
}

// property type.__annotations__(self)
function classAnnotations(cls) {
  if (!cls.own.$__annotations__) {
    const entries = Array.from(cls.own.annotations || []);
    const values = entries.map(([name, { text, evaluate }]) => [name, evaluate ? evaluate() : text]);
    cls.own.$__annotations__ = new Dict(new Map(values));
  }
  return cls.own.$__annotations__;
}
