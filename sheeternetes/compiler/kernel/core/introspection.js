// What a program can ask about its own functions and objects.

// `defaults` has the value of each optional parameter, in order.
function withDefaults(fn, defaults) {
  fn.listDefaults = defaults;
  return fn;
}

function defaultsByName(fn, areKeywordOnly) {
  if (!fn.listDefaults && (!fn.signature || fn.signature.includes("=")))
    unsupported("reading this function's defaults");
  const { names, optional, positional } = parametersOf(fn);
  const pairs = names.filter((name, i) => optional[i]).map((name, i) => [name, fn.listDefaults(fn)[i]]);
  return new Map(pairs.filter(([name]) => names.indexOf(name) >= positional === areKeywordOnly));
}

// property function.__defaults__(self)
function functionDefaults(fn) {
  const defaults = defaultsByName(fn, false);
  return defaults.size ? tuple([...defaults.values()]) : null;
}

// property function.__kwdefaults__(self)
function functionKeywordDefaults(fn) {
  const defaults = defaultsByName(fn, true);
  return defaults.size ? new Dict(defaults) : null;
}

const PyCode = builtinType("code", PyObject);

function withVariables(fn, variables) {
  fn.variables = variables;
  return fn;
}

// property function.__code__(self)
function functionCode(fn) {
  if (!fn.signature) unsupported("reading this function's __code__");
  const { names, firstNamed, positional } = parametersOf(fn);
  return (
    fn.code ||
    (fn.code = Object.assign(new PyCode.Instance(), {
      $co_name: functionName(fn),
      $co_qualname: functionQualifiedName(fn),
      $co_argcount: positional,
      $co_posonlyargcount: firstNamed,
      $co_kwonlyargcount: names.length - positional,
      $co_varnames: fn.variables && tuple(fn.variables),
    }))
  );
}

// def kernel.parameter_list(function, /) -> list
function parameterList(fn) {
  if (!fn.signature || fn.forward) unsupported("the signature of a built-in function");
  return fn.signature.slice(0, -1).split("(")[1].split(",").filter(Boolean);
}

// `pairs` alternates names and values.
function localsDict(pairs) {
  const found = new Dict();
  for (let i = 0; i < pairs.length; i += 2) if (pairs[i + 1] !== undefined) found.table.set(pairs[i], pairs[i + 1]);
  return found;
}

// A built-in or library class has `listed`: the names that CPython gives it.
// def dir(obj, /) -> list
function dir(target) {
  const custom = slotsOf(target).m$__dir__;
  if (custom) return toArray(custom(target)).sort();
  const cls = isClass(target) ? target : typeOf(target);
  const isUnknown = ({ own }) => own.listed === "" || (own !== PyObject.own && /\b__dir__\b/.test(own.listed));
  if (cls.mro.some(isUnknown)) unsupported("dir() of that object");
  const namesIn = (holder) =>
    Object.keys(holder)
      .filter((key) => /^d?\$/.test(key))
      .map((key) => key.replace(/^d?\$/, ""));
  const names = isClass(target) || Object(target) !== target ? [] : namesIn(target);
  const isFromLibrary = cls.mro.some((base) => base.own.listed && !isBuiltinType(base));
  if (isFromLibrary && names.some((name) => name[0] === "_")) unsupported("dir() of that object");
  for (const { own, slotNames } of cls.mro) {
    names.push(...(own.listed ? own.listed.split(" ") : [...namesIn(own), ...slotNames]));
    if (own.annotations) names.push("__annotations__");
    if (!own.listed && slotNames.includes("__dict__")) names.push("__weakref__");
  }
  return [...new Set(names)].sort();
}

// `type(name, bases, members)`, called in `module`.
function typeFromParts(module, name, bases, members) {
  if (!isInstance(bases, PyTuple) || !isInstance(members, PyDict)) failType("type() takes a str, a tuple and a dict");
  return newClass(module, asStr(name), bases, members);
}

// The value of each quoted or postponed annotation, by module and text.
const forwardReferences = new Map();

function addReference(key, evaluate) {
  forwardReferences.set(key, evaluate);
}

// def kernel.resolve_reference(module, text, /)
function resolveReference(module, text) {
  const evaluate = forwardReferences.get(`${module}:${text}`);
  return evaluate ? evaluate() : unsupported(`evaluating the annotation ${repr(text)}`);
}

// def kernel.call_stack()
function callStack() {
  return Object.assign(new PyTraceback.Instance(), { origin: new Error() });
}

// def kernel.stack_frames(stack, /) -> list
function stackFrames(stack) {
  return pythonFrames(stack.origin);
}
