// `obj.__dict__`: a live view of the object's own attributes, shaped like the Map that a Dict sits on.

// A data descriptor often keeps its value in __dict__ under its own name. As an own property that value would hide
// the descriptor, so it is stored as "d$name".
class AttributeTable {
  constructor(target) {
    this.target = target;
  }

  keyFor(name) {
    if (typeof name !== "string") unsupported("a key in __dict__ that is not a str");
    const member = isPlainFunction(this.target) ? undefined : lookUp(typeOf(this.target).mro, "$" + name);
    return (member !== undefined && slotsOf(member).m$__set__ ? "d$" : "$") + name;
  }

  get(name) {
    return this.has(name) ? this.target[this.keyFor(name)] : undefined;
  }

  has(name) {
    return typeof unbox(name) === "string" && hasOwn(this.target, this.keyFor(name));
  }

  set(name, value) {
    defineData(this.target, this.keyFor(name), value);
  }

  delete(name) {
    return delete this.target[this.keyFor(name)];
  }

  clear() {
    for (const name of this.keys()) this.delete(name);
  }

  snapshot() {
    const entries = new Map();
    const hidden = isPlainFunction(this.target) ? FUNCTION_SLOTS : typeOf(this.target).slotNames;
    for (const key of Object.keys(this.target)) {
      const name = key.replace(/^d?\$/, "");
      if (name !== key && !hidden.includes(name)) entries.set(name, this.target[key]);
    }
    return entries;
  }

  get size() {
    return this.snapshot().size;
  }

  keys() {
    return this.snapshot().keys();
  }

  values() {
    return this.snapshot().values();
  }

  forEach(visit) {
    this.snapshot().forEach(visit);
  }

  [Symbol.iterator]() {
    return this.snapshot().entries();
  }
}

const FUNCTION_SLOTS = ["__name__", "__qualname__", "__module__", "__doc__"];

// property object.__dict__(self)
function instanceDict(target) {
  if (isClass(target)) {
    const entries = Object.entries(target.own).filter(([key]) => key[0] === "$");
    return new Dict(new Map(entries.map(([key, value]) => [key.slice(1), value])));
  }
  if (!hasDict(typeOf(target))) failAttribute(target, "$__dict__");
  return new Dict(new AttributeTable(target));
}

// def vars(obj, /)
function vars(target) {
  const attributes = optionalAttribute(target, "$__dict__");
  return attributes === undefined ? failType("vars() argument must have __dict__ attribute") : attributes;
}
