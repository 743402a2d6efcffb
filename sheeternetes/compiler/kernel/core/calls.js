// Functions and calls. Positional arguments are JavaScript's own. With keywords, `names` names the last of `args`.

const PyFunction = builtinType("function", PyObject);

const PyMethod = builtinType("method", PyObject);

const NO_NAMES = [];

// `signature` reads like "module:Class.name(a,/,b=,*rest,c,**more)", and is parsed only when needed.
function define(fn, signature, defaults) {
  fn.signature = signature;
  fn.defaults = defaults;
  return fn;
}

function documented(fn, doc) {
  fn.$__doc__ = doc;
  return fn;
}

function forwarding(run) {
  const fn = (...args) => run(args, NO_NAMES);
  fn.forward = run;
  return fn;
}

const parsedSignatures = new Map();

function parametersOf(fn) {
  if (fn.parameters === undefined) {
    if (!parsedSignatures.has(fn.signature)) parsedSignatures.set(fn.signature, parseSignature(fn.signature));
    fn.parameters = parsedSignatures.get(fn.signature);
  }
  return fn.parameters;
}

function parseSignature(signature) {
  const [title, list] = signature.slice(0, -1).split("(");
  const parsed = { title: title.split(":").pop(), names: [], optional: [], firstNamed: 0, positional: -1 };
  for (const part of list ? list.split(",") : []) {
    if (part === "/") parsed.firstNamed = parsed.names.length;
    else if (part.startsWith("**")) parsed.takesKeywords = true;
    else if (part[0] === "*") {
      parsed.positional = parsed.names.length;
      parsed.takesRest = part !== "*";
    } else {
      parsed.optional.push(part.endsWith("="));
      parsed.names.push(part.replace("=", ""));
    }
  }
  if (parsed.positional < 0) parsed.positional = parsed.names.length;
  parsed.fewest = parsed.optional.lastIndexOf(false) + 1;
  return parsed;
}

function failCall(fn, problem) {
  failType(`${parametersOf(fn).title}() ${problem}`);
}

// A compiled function has one parameter too many, `surplus`, which spares it the `arguments` object.
function failArity(fn, surplus) {
  const { names, positional } = parametersOf(fn);
  const problem = surplus === undefined ? "is missing a required argument" : "got too many positional arguments";
  failCall(fn, `${problem}: it takes (${names.slice(0, positional).join(", ")})`);
}

// One slot for each parameter, in order: the positional ones, *args, the keyword-only ones, **kwargs.
function bindArguments(fn, args, keywords) {
  const { names, optional, firstNamed, positional, takesRest, takesKeywords } = parametersOf(fn);
  const given = args.length - keywords.length;
  if (given > positional && !takesRest) failArity(fn, null);
  const slots = [];
  for (let i = 0; i < names.length; i++) slots.push(i < given && i < positional ? args[i] : undefined);
  const others = takesKeywords ? new Dict() : null;
  for (let i = 0; i < keywords.length; i++) {
    const name = keywords[i];
    const position = names.indexOf(name, firstNamed);
    if (position < 0 && !takesKeywords) failCall(fn, `got an unexpected keyword argument '${name}'`);
    if (position < 0 ? others.table.has(name) : slots[position] !== undefined) {
      failCall(fn, `got multiple values for argument '${name}'`);
    }
    if (position < 0) others.table.set(name, args[given + i]);
    else slots[position] = args[given + i];
  }
  for (let i = 0; i < names.length; i++) {
    if (slots[i] === undefined && !optional[i]) failCall(fn, `is missing the required argument '${names[i] || i + 1}'`);
  }
  if (takesRest) slots.splice(positional, 0, args.slice(positional, given));
  if (takesKeywords) slots.push(others);
  return slots;
}

// Keyword-only arguments and **kwargs reach a compiled function as its `this`.
class KeywordSlots {
  constructor(slots) {
    this.slots = slots;
  }
}

function keywordSlots(passed, fn) {
  if (passed instanceof KeywordSlots) return passed.slots;
  const { names, optional, positional, takesKeywords } = parametersOf(fn);
  const slots = [];
  for (let i = positional; i < names.length; i++) {
    if (!optional[i]) failCall(fn, `is missing the required argument '${names[i]}'`);
    slots.push(undefined);
  }
  if (takesKeywords) slots.push(new Dict());
  return slots;
}

function callWith(fn, args, names) {
  if (typeof fn !== "function") failType(`'${typeName(fn)}' object is not callable`);
  if (names.length === 0) return fn(...args);
  if (fn.forward !== undefined) return fn.forward(args, names);
  if (fn.adapted !== undefined) return callWith(fn.adapted, args.slice(1), names);
  if (fn.cls === PyMethod) return callWith(fn.method, [fn.receiver, ...args], names);
  if (fn.signature === undefined) {
    const call = fn.cls !== undefined && slotsOf(fn).m$__call__;
    return call ? callWith(call, [fn, ...args], names) : failType("this function takes no keyword arguments");
  }
  const slots = bindArguments(fn, args, names);
  const { positional, takesRest } = parametersOf(fn);
  if (slots.length === positional) return fn(...slots);
  const keywords = new KeywordSlots(slots.splice(takesRest ? positional + 1 : positional));
  return fn.apply(keywords, takesRest ? slots.concat(slots.pop()) : slots);
}

// A call with * or **. `keywords` alternates names and values; an undefined name marks a mapping.
function callSpread(fn, args, keywords) {
  const names = [];
  const add = (name, value) => {
    if (typeof unbox(name) !== "string") failType("keywords must be strings");
    names.push(unbox(name));
    args.push(value);
  };
  for (let i = 0; i < keywords.length; i += 2) {
    if (keywords[i] === undefined) eachMappingItem(keywords[i + 1], add);
    else add(keywords[i], keywords[i + 1]);
  }
  if (args.length <= MAX_ARGUMENTS) return callWith(fn, args, names);
  // A built-in takes its arguments as one array.
  const { forward } = Object(fn).create || Object(fn);
  return forward ? forward(args, names) : unsupported(`a call with more than ${MAX_ARGUMENTS} arguments`);
}

// QuickJS stops at 65,535.
const MAX_ARGUMENTS = 60000;

function bindMethod(method, receiver) {
  const bound = (...args) => method(receiver, ...args);
  bound.cls = PyMethod;
  bound.method = method;
  bound.receiver = receiver;
  return bound;
}

// A method call always passes the receiver; this drops it for an attribute that is not a method.
function ignoringReceiver(fn) {
  const adapter = (receiver, ...args) => fn(...args);
  adapter.adapted = fn;
  return adapter;
}

// const function|method|builtin_function_or_method.__call__
const functionCall = forwarding((args, names) => callWith(args[0], args.slice(1), names));

// def callable(obj, /) -> bool
function callable(value) {
  return typeof value === "function";
}

// property function|builtin_function_or_method.__qualname__(self)
function functionQualifiedName(fn) {
  if (fn.signature === undefined) unsupported("the name of a built-in special method");
  return parametersOf(fn).title;
}

// property function|builtin_function_or_method.__name__(self)
function functionName(fn) {
  return functionQualifiedName(fn).split(".").pop();
}

// property function.__module__(self)
function functionModule(fn) {
  return fn.signature && fn.signature.includes(":") ? fn.signature.split(":")[0] : null;
}

// property function.__doc__(self)
function functionDoc() {
  return null;
}

// def function.__repr__(self, /)
function functionRepr(fn) {
  return `<function ${fn.$__qualname__ || functionQualifiedName(fn)} at ${address(fn)}>`;
}

// def function.__get__(self, instance, owner=..., /)
function functionGet(fn, instance) {
  return instance === null ? fn : bindMethod(fn, instance);
}

// property method.__self__(self)
function methodReceiver(bound) {
  return bound.receiver;
}

// property method.__func__(self)
function methodFunction(bound) {
  return bound.method;
}

// property method.__doc__(self)
function methodDoc(bound) {
  return getAttribute(bound.method, "$__doc__");
}

// def method.__getattr__(self, name, /)
function methodAttribute(bound, name) {
  return getAttribute(bound.method, "$" + name);
}

// def method.__eq__(self, other, /)
function methodEquals(bound, other) {
  return typeOf(other) === PyMethod && bound.method === other.method && bound.receiver === other.receiver;
}

// def method.__hash__(self, /)
function methodHash(bound) {
  return identity(bound.method);
}

// def method.__repr__(self, /)
function methodRepr(bound) {
  return `<bound method ${functionQualifiedName(bound.method)} of ${repr(bound.receiver)}>`;
}
