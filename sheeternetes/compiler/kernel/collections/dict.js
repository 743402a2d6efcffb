// dict.

class Dict {
  constructor(table = new Map()) {
    this.table = table;
    this.buckets = null;
  }
}

// class dict
const PyDict = builtinType("dict", PyObject, Dict);

// A display: keys and values alternate, and an undefined key marks `**mapping`.
function dictOf(parts) {
  const result = new Dict();
  for (let i = 0; i < parts.length; i += 2) {
    if (parts[i] === undefined) eachMappingItem(parts[i + 1], (key, value) => tableSet(result, key, value));
    else tableSet(result, parts[i], parts[i + 1]);
  }
  return result;
}

// `**mapping` in a display is read at once, before the items after it are evaluated.
function mappingCopy(mapping) {
  return dictOf([undefined, mapping]);
}

function eachMappingItem(mapping, visit) {
  if (linked("D$__getitem__", "D$__iter__") && !hasDictOrder(mapping) && isMapping(mapping)) {
    return toArray(getAttribute(mapping, "$keys")()).forEach((key) => visit(key, getItem(mapping, key)));
  }
  if (!isInstance(mapping, PyDict)) failType(`'${typeName(mapping)}' object is not a mapping`);
  for (const [key, value] of mapping.table) visit(key, value);
}

function hasDictOrder(value) {
  return isInstance(value, PyDict) && value.m$__iter__ === tableIterate;
}

function isMapping(value) {
  if (linked("D$__getitem__") && optionalAttribute(value, "$keys")) return true;
  return isInstance(value, PyDict);
}

// def dict(source=..., /, **keywords)
function newDict(source, keywords) {
  const result = new Dict();
  dictUpdate(result, source, keywords);
  return result;
}

// def dict.__init__(self, source=..., /, **keywords)
// def dict.update(self, source=..., /, **keywords)
function dictUpdate(self, source, keywords) {
  const store = (key, value) => tableSet(self, key, value);
  if (source !== undefined) {
    if (isMapping(source)) eachMappingItem(source, store);
    else each(source, (pair) => store(...unpack(pair, 2)));
  }
  if (keywords) eachMappingItem(keywords, store);
  return null;
}

// def dict.__getitem__(self, key, /)
function dictGetItem(self, key) {
  const value = tableGet(self, key);
  if (value !== undefined) return value;
  return self.m$__missing__ ? self.m$__missing__(self, key) : fail(PyKeyError, key);
}

// def dict.__setitem__(self, key, value, /)
function dictSetItem(self, key, value) {
  tableSet(self, key, value);
  return null;
}

// def dict.__delitem__(self, key, /)
function dictDeleteItem(self, key) {
  dictPop(self, key);
  return null;
}

// def dict.get(self, key, default=..., /)
function dictGet(self, key, fallback = null) {
  const value = tableGet(self, key);
  return value === undefined ? fallback : value;
}

// def dict.setdefault(self, key, default=..., /)
function dictSetDefault(self, key, fallback = null) {
  const value = tableGet(self, key);
  if (value !== undefined) return value;
  tableSet(self, key, fallback);
  return fallback;
}

// def dict.pop(self, key, default=..., /)
function dictPop(self, key, fallback) {
  const value = tableDelete(self, key);
  if (value !== undefined) return value;
  return fallback === undefined ? fail(PyKeyError, key) : fallback;
}

// def dict.popitem(self, /)
function dictPopItem(self) {
  if (self.table.size === 0) fail(PyKeyError, "popitem(): dictionary is empty");
  const key = self.table instanceof Map ? takeLastKey(self.table) : Array.from(self.table.keys()).pop();
  return tuple([key, tableDelete(self, key)]);
}

// A Map iterates only forwards. So its keys are stacked by one iterator, which a marker stops short of finishing.
function takeLastKey(table) {
  const { stack, keys } = table.stacked || (table.stacked = { stack: [], keys: table.keys() });
  const marker = {};
  table.set(marker, null);
  for (let key; (key = keys.next().value) !== marker;) stack.push(key);
  table.delete(marker);
  for (;;) {
    const key = stack.pop();
    if (table.has(key)) return key;
  }
}

// def dict.copy(self, /)
function dictCopy(self) {
  return copyTable(self, new Dict());
}

// classmethod dict.fromkeys(cls, iterable, value=..., /)
function dictFromKeys(cls, iterable, value = null) {
  const result = cls();
  each(iterable, (key) => setItem(value, result, key));
  return result;
}

// def dict.__reversed__(self, /)
function dictReversed(self) {
  return new TableCursor(self, Array.from(self.table.keys()).reverse().values(), false);
}

// def dict.__eq__(self, other, /)
function dictEquals(self, other) {
  if (!isInstance(other, PyDict)) return NotImplemented;
  if (self.table.size !== other.table.size) return false;
  for (const [key, value] of self.table) {
    const theirs = tableGet(other, key);
    if (theirs === undefined || !sameOrEqual(value, theirs)) return false;
  }
  return true;
}

// def dict.__or__(self, other, /)
function dictMerge(self, other) {
  return isInstance(other, PyDict) ? dictMergeInPlace(dictCopy(self), other) : NotImplemented;
}

// def dict.__ror__(self, other, /)
function dictMergeReflected(self, other) {
  return isInstance(other, PyDict) ? dictMerge(other, self) : NotImplemented;
}

// def dict.__ior__(self, other, /)
function dictMergeInPlace(self, other) {
  dictUpdate(self, other);
  return self;
}

// def dict.__repr__(self, /)
function dictRepr(self) {
  const entry = ([key, value]) => `${repr(key)}: ${repr(value)}`;
  return containerRepr(self, "{...}", () => `{${Array.from(self.table, entry).join(", ")}}`);
}
