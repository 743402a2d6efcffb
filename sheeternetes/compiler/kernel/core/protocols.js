// The operations that every object may take part in: truth, length, items, text and hashing.

// def bool(value=..., /) -> bool
function truthy(value) {
  if (typeof value === "boolean") return value;
  if (!value) return false;
  return (typeof value !== "object" && typeof value !== "function") || objectIsTrue(value);
}

function objectIsTrue(value) {
  if (isList(value)) return value.length !== 0;
  const slots = slotsOf(value);
  if (!slots.m$__bool__) return !slots.m$__len__ || len(value) !== 0;
  const result = slots.m$__bool__(value);
  return typeof result === "boolean" ? result : failType(`__bool__ should return bool, returned ${typeName(result)}`);
}

// def len(obj, /) -> int
function len(value) {
  if (isList(value)) return value.length;
  if (typeof value === "string") return strLength(value);
  const method = slotsOf(value).m$__len__ || failType(`object of type '${typeName(value)}' has no len()`);
  const length = asIndex(method(value));
  return length < 0 ? failValue("__len__() should return >= 0") : isSafe(length) ? length : unsupported("that length");
}

function getItem(container, key) {
  if (typeof key === "number" && isList(container)) {
    const index = key < 0 ? key + container.length : key;
    if (index >= 0 && index < container.length) return container[index];
  } else if (container instanceof Dict) {
    const value = container.table.get(key);
    if (value !== undefined) return value;
  } else if (typeof container === "string") {
    return strGetItem(container, key);
  }
  return getOtherItem(container, key);
}

function getOtherItem(container, key) {
  const method = slotsOf(container).m$__getitem__;
  if (method) return method(container, key);
  const generic = isClass(container) && optionalAttribute(container, "$__class_getitem__");
  return generic ? generic(key) : failType(`'${typeName(container)}' object is not subscriptable`);
}

// The value comes first because Python evaluates it first.
function setItem(value, container, key) {
  if (typeof key === "number" && isList(container) && key >= 0 && key < container.length) container[key] = value;
  else if (container instanceof Dict) tableSet(container, key, value);
  else setOtherItem(value, container, key);
}

function setOtherItem(value, container, key) {
  const method = slotsOf(container).m$__setitem__;
  if (!method) failType(`'${typeName(container)}' object does not support item assignment`);
  method(container, key, value);
}

function deleteItem(container, key) {
  const method = slotsOf(container).m$__delitem__;
  if (!method) failType(`'${typeName(container)}' object doesn't support item deletion`);
  method(container, key);
}

function contains(container, item) {
  if (container instanceof Dict) return tableContains(container, item);
  if (container instanceof HashSet) return setContains(container, item);
  if (typeof container === "string") return strContains(container, item);
  const method = slotsOf(container).m$__contains__;
  if (method) return truthy(method(container, item));
  const cursor = iterate(container);
  for (let value; (value = cursor.step()) !== undefined;) if (sameOrEqual(value, item)) return true;
  return false;
}

// `item in container`, in Python's order of evaluation.
function isIn(item, container) {
  return contains(container, item);
}

function textResult(result, method) {
  return typeof unbox(result) === "string"
    ? unbox(result)
    : failType(`${method} returned non-string (type ${typeName(result)})`);
}

// def repr(obj, /) -> str
function repr(value) {
  return typeof value === "number" ? "" + value : textResult(slotsOf(value).m$__repr__(value), "__repr__");
}

function str(value) {
  if (typeof value === "string") return value;
  return typeof value === "number" ? "" + value : textResult(slotsOf(value).m$__str__(value), "__str__");
}

// def object.__str__(self, /)
function objectStr(self) {
  return repr(self);
}

// def object.__repr__(self, /)
function objectRepr(self) {
  return self === null ? "None" : `<${fullName(typeOf(self))} object at ${address(self)}>`;
}

// An f-string's field with no format spec.
function formatPlain(value) {
  if (typeof value === "string") return value;
  // Spelled apart so that the linker leaves out the built-in types' __format__, which with no spec is str().
  const method = typeof value !== "number" && value !== null && !value.mro && value["m$" + "__format__"];
  return method ? textResult(method(value, ""), "__format__") : str(value);
}

const reprsInProgress = [];

// Guards the repr of a container against containing itself.
function containerRepr(container, placeholder, render) {
  if (reprsInProgress.includes(container)) return placeholder;
  reprsInProgress.push(container);
  try {
    return render();
  } finally {
    reprsInProgress.pop();
  }
}

const identities = new WeakMap();

const primitiveIdentities = new Map();

let lastIdentity = 0;

// def id(obj, /) -> int
// def object.__hash__(self, /)
function identity(value) {
  const known = Object(value) === value ? identities : primitiveIdentities;
  if (!known.has(value)) known.set(value, (lastIdentity += 16));
  return known.get(value);
}

function address(value) {
  return "0x" + identity(value).toString(16);
}

// def hash(obj, /) -> int
function hash(value) {
  if (typeof value === "number") return value === -1 ? -2 : value;
  if (typeof value === "string") return strHash(value);
  if (value instanceof Tuple) return tupleHash(value);
  const method = slotsOf(value).m$__hash__ || failType(`unhashable type: '${typeName(value)}'`);
  const result = unbox(method((lastHashed = value)));
  if (!isInt(result)) failType("__hash__ method should return an integer");
  if (linked(exactTupleHash) && typeof result === "bigint" && BigInt.asIntN(64, result) === result) return result;
  return typeof result === "bigint" ? intHash(result) : result === -1 ? -2 : +result;
}

// const list|dict|set|slice|bytearray.__hash__
const UNHASHABLE = null;
