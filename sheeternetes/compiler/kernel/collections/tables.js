// The hash table under dict and set. `table` is a Map from the key first stored. Keys that a Map cannot compare as
// Python does (tuples, floats, bools, objects with __hash__) are also listed by hash in `buckets`, in links
// that never change, so that copies can share them.

// A Map finds these by itself, unless an equal key of another type was stored.
function isMapKey(key) {
  return (
    typeof key === "string" || typeof key === "number" || typeof key === "bigint" || key === null || isIdentityKey(key)
  );
}

function isIdentityKey(key) {
  const slots = slotsOf(key);
  return slots.m$__hash__ === identity && slots.m$__eq__ === objectEquals;
}

function keyInBucket(owner, key, code) {
  let link = owner.buckets === null ? undefined : owner.buckets.get(code);
  for (; link !== undefined; link = link.next) {
    const other = link.key;
    if (key instanceof Tuple && other instanceof Tuple ? sameItems(other.items, key.items) : sameOrEqual(other, key)) {
      return other;
    }
  }
}

// The stored key that equals `key`, or undefined.
function storedKey(owner, key) {
  if (key instanceof Tuple) return keyInBucket(owner, key, tupleHash(key));
  if (owner.table.has(key)) return key;
  const isOrdinary = isMapKey(key);
  if (isOrdinary && owner.buckets === null) return undefined;
  const code = hash(key);
  const found = keyInBucket(owner, key, code);
  if (found !== undefined || isOrdinary) return found;
  // The ordinary keys that this one could equal, such as 1 for True or "a" for a StrEnum member.
  const plain = unbox(key);
  const whole = plain instanceof Float && Number.isInteger(plain.value) ? fromWhole(plain.value) : plain;
  return [whole, code, -1, lastHashed].find(
    (other) => owner.table.has(other) && hash(other) === code && equal(other, key)
  );
}

function tableGet(owner, key) {
  if (owner.buckets === null && (typeof key === "string" || typeof key === "number")) return owner.table.get(key);
  const stored = storedKey(owner, key);
  return stored === undefined ? undefined : owner.table.get(stored);
}

function tableSet(owner, key, value) {
  if (owner.buckets === null && (typeof key === "string" || typeof key === "number")) {
    owner.table.set(key, value);
    return;
  }
  const stored = storedKey(owner, key);
  if (stored === undefined && (key instanceof Tuple || !isMapKey(key))) {
    const code = hash(key);
    if (owner.buckets === null) owner.buckets = new Map();
    owner.buckets.set(code, { key, next: owner.buckets.get(code) });
  }
  owner.table.set(stored === undefined ? key : stored, value);
}

// Returns the value that was removed, or undefined.
function tableDelete(owner, key) {
  const stored = storedKey(owner, key);
  if (stored === undefined) return undefined;
  const value = owner.table.get(stored);
  owner.table.delete(stored);
  if (!isMapKey(stored)) {
    const code = hash(stored);
    const without = (link) => link && (link.key === stored ? link.next : { key: link.key, next: without(link.next) });
    const rest = without(owner.buckets.get(code));
    if (rest) owner.buckets.set(code, rest);
    else owner.buckets.delete(code);
  }
  return value;
}

function copyTable(source, target) {
  target.table = new Map(source.table);
  target.buckets = source.buckets && new Map(source.buckets);
  return target;
}

// def dict|set.clear(self, /)
function tableClear(self) {
  self.table.clear();
  self.buckets = null;
  return null;
}

// def dict|set|frozenset.__len__(self, /)
function tableLength(self) {
  return self.table.size;
}

class TableCursor extends Cursor {
  constructor(owner, entries, makesPairs) {
    super();
    this.owner = owner;
    this.entries = entries;
    this.makesPairs = makesPairs;
    this.size = this.left = owner.table.size;
  }

  step() {
    if (this.left < 0) return undefined;
    const value = this.entries.next().value;
    if (this.owner.table.size !== this.size || (this.left-- === 0 && value !== undefined)) {
      fail(PyRuntimeError, `${isInstance(this.owner, PyDict) ? "dictionary" : "Set"} changed size during iteration`);
    }
    return this.makesPairs && value !== undefined ? new Tuple(value) : value;
  }
}

// def dict|set|frozenset.__iter__(self, /)
function tableIterate(self) {
  return new TableCursor(self, self.table.keys(), false);
}

// def dict.__contains__(self, key, /)
function tableContains(self, key) {
  return storedKey(self, key) !== undefined;
}
