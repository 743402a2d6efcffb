// runtime_py/native/host.pyi: the boundary with JavaScript.

// const host.HostError
const PyHostError = builtinType("HostError", PyException);

// A handle is a function, so that it can be called.
const PyHandle = builtinType("handle", PyObject);

function handleOf(target, receiver) {
  const handle = (...args) => fromHost(callHost(handle, args));
  return Object.assign(handle, { cls: PyHandle, target, receiver });
}

function guarded(run) {
  try {
    return run();
  } catch (thrown) {
    const isError = typeof thrown === "object" && thrown !== null;
    // An exception of this program that passed through JavaScript carries on as itself.
    if (escapedExceptions.has(thrown)) throw escapedExceptions.get(thrown);
    const exception = newException(PyHostError, [
      admitted(String(isError && "message" in thrown ? thrown.message : thrown)),
    ]);
    exception.$thrown = fromHost(thrown);
    return raise(exception);
  }
}

function callHost(handle, args) {
  const converted = args.map((arg) => toHost(arg));
  return guarded(() => Reflect.apply(handle.target, handle.receiver, converted));
}

function fromHost(value, receiver) {
  if (typeof value === "string") return admitted(value);
  if (typeof value === "boolean") return value;
  if (typeof value === "number") return Number.isInteger(value) ? fromWhole(value) : new Float(value);
  if (value === null || value === undefined) return null;
  if (typeof value === "bigint") return fromBigInt(value);
  return Array.isArray(value) ? Array.from(value, (item) => fromHost(item)) : handleOf(value, receiver);
}

function toHost(value) {
  const plain = unbox(value);
  if (typeof plain === "bigint") fail(PyOverflowError, "JavaScript cannot hold an int past 2**53");
  if (typeof plain === "function") return plain.cls === PyHandle ? plain.target : hostFunction(plain);
  if (typeof plain !== "object" || plain === null) return plain;
  if (plain instanceof Float) return plain.value;
  if (plain.octets) return Array.from(new Int8Array(plain.octets));
  if (Array.isArray(plain) || isInstance(plain, PyTuple)) return itemsOf(plain).map((item) => toHost(item));
  if (!isInstance(plain, PyDict)) failType(`a ${typeName(value)} cannot be passed to JavaScript`);
  const object = {};
  // Defined, not assigned, so that "__proto__" is a key like any other.
  for (const [key, item] of plain.table) defineData(object, asStr(key), toHost(item));
  return object;
}

// JavaScript callers pass what arguments they like: extra ones are dropped, and missing ones are None.
function hostFunction(fn) {
  return (...args) => {
    const outer = handling;
    try {
      const result = toHost(fn(...fitArguments(fn, args).map((arg) => fromHost(arg))));
      if (stoppedBy) throw stoppedBy;
      return result;
    } catch (thrown) {
      throw escapedError(thrown);
    } finally {
      handling = outer;
    }
  };
}

function fitArguments(fn, args) {
  const bound = fn.cls === PyMethod ? 1 : 0;
  const underlying = bound ? fn.method : fn;
  if (underlying.signature === undefined) return args;
  const { optional, positional, takesRest } = parametersOf(underlying);
  const fitted = takesRest ? args : args.slice(0, positional - bound);
  while (fitted.length + bound < positional && !optional[fitted.length + bound]) fitted.push(null);
  return fitted;
}

// What the linker exports. Modules load on the first call, so the script's top level runs no Python.
function exported(load, read) {
  return (...args) => {
    try {
      hostFunction(load)();
      const result = hostFunction(read())(...args);
      if (linked(generator)) hostFunction(refuseDroppedGenerators)();
      return result;
    } finally {
      flushOutput();
    }
  };
}

// def handle.__getattr__(self, name, /)
// def handle.__getitem__(self, key, /)
function handleProperty(self, name) {
  const key = toHost(name);
  return fromHost(
    guarded(() => self.target[key]),
    self.target
  );
}

// def handle.__eq__(self, other, /)
function handleEquals(self, other) {
  return typeOf(other) === PyHandle && self.target === other.target;
}

// def handle.__hash__(self, /)
function handleHash(self) {
  return identity(self.target);
}

// const handle.__iter__
const NOT_ITERABLE = null;

// def host.lookup(name, /)
function hostLookup(name) {
  return fromHost(Function("return this")()[name]);
}

// def host.new(constructor, /, *args)
function hostNew(constructor, args) {
  const converted = toHost(args);
  return fromHost(guarded(() => Reflect.construct(constructor.target, converted)));
}

// def host.call_opaque(function, /, *args)
function hostCallOpaque(handle, args) {
  const result = callHost(handle, args);
  return Array.isArray(result) ? handleOf(result) : fromHost(result);
}

function hostTag(value) {
  return Object.prototype.toString.call(value).slice(8, -1);
}

// def host.kind(value, /) -> str
function hostKind(value) {
  return Array.isArray(value) ? "Array" : hostTag(toHost(value));
}

// def host.to_python(value, /)
function hostToPython(value) {
  if (Array.isArray(value)) return value.map((item) => hostToPython(item));
  if (typeOf(value) !== PyHandle) return value;
  const { target } = value;
  if (Array.isArray(target)) return hostToPython(fromHost(target));
  if (hostTag(target) !== "Object") return value;
  return new Dict(
    new Map(Object.keys(target).map((key) => [admitted(key), hostToPython(fromHost(target[key], target))]))
  );
}

// def host.to_bytes(signed_bytes, /)
function hostToBytes(signedBytes) {
  return bytesOf(Uint8Array.from(toHost(signedBytes)));
}

// def host.now_ms() -> int
function hostNow() {
  return Date.now();
}
