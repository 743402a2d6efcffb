// Raising and catching. A Python exception is thrown as itself, and `origin` is an Error that holds its stack.

// The innermost `except` or `finally` block that is running: { exception, outer }.
let handling = null;

// Thrown for what Python can do and this kernel cannot. No Python code can catch it.
class Unsupported extends Error {}

// Kept in case a `finally` block swallows it by returning.
let stoppedBy = null;

// def kernel.unsupported(what, /)
function unsupported(what) {
  throw (stoppedBy = new Unsupported(`${what} is not supported`));
}

function newException(cls, args) {
  const exception = new cls.Instance();
  exception.args = tuple(args);
  return exception;
}

function fail(cls, ...args) {
  raise(newException(cls, args));
}

function failType(message) {
  fail(PyTypeError, message);
}

function failValue(message) {
  fail(PyValueError, message);
}

function asException(value) {
  const exception = isClass(value) && value.mro.includes(PyBaseException) ? value() : value;
  return isInstance(exception, PyBaseException) ? exception : failType("exceptions must derive from BaseException");
}

function raise(value, cause) {
  const exception = asException(value);
  if (cause !== undefined) {
    exception.$__cause__ = cause === null ? null : asException(cause);
    exception.$__suppress_context__ = true;
  }
  if (handling !== null && handling.exception !== exception) chainContext(exception, handling.exception);
  if (exception.origin === undefined) exception.origin = new Error();
  throw exception;
}

function chainContext(exception, context) {
  for (let link = context; link; link = link.$__context__) {
    if (link.$__context__ === exception) link.$__context__ = null;
  }
  exception.$__context__ = context;
}

function reraise() {
  if (handling === null) fail(PyRuntimeError, "No active exception to reraise");
  throw handling.exception;
}

// The engine's own errors stand in for three checks that would otherwise slow every call.
function pythonException(thrown) {
  if (thrown.cls !== undefined) return thrown;
  if (thrown instanceof Unsupported) throw thrown;
  const message = String(thrown.message);
  let exception;
  if (/not a function/.test(message)) exception = newException(PyTypeError, ["the object is not callable"]);
  else if (/stack/.test(message)) exception = newException(PyRecursionError, ["maximum recursion depth exceeded"]);
  else if (/memory|too (long|big|large)|invalid.*(length|count)/i.test(message))
    exception = newException(PyMemoryError, []);
  else throw (stoppedBy = Object.assign(new Unsupported(`internal error: ${message}`), { stack: thrown.stack }));
  exception.origin = thrown;
  if (handling !== null) exception.$__context__ = handling.exception;
  return exception;
}

function beginHandling(thrown) {
  return (handling = { exception: pythonException(thrown), outer: handling });
}

function endHandling(block) {
  if (block !== undefined) handling = block.outer;
}

function handles(block, wanted) {
  const classes = wanted instanceof Tuple ? wanted.items : [wanted];
  if (!classes.every((cls) => isClass(cls) && cls.mro.includes(PyBaseException))) {
    failType("catching classes that do not inherit from BaseException is not allowed");
  }
  return classes.some((cls) => isThrown(block.exception, cls));
}

function isThrown(thrown, cls) {
  return thrown.cls !== undefined && thrown.cls.mro.includes(cls);
}

// The result of `run`, or undefined if it raises `cls`.
function unless(cls, run) {
  try {
    return run();
  } catch (thrown) {
    if (isThrown(thrown, cls)) return undefined;
    throw thrown;
  }
}

function failUnbound(name) {
  fail(PyUnboundLocalError, `cannot access local variable '${name}' where it is not associated with a value`);
}

function failName(name) {
  fail(PyNameError, `name '${name}' is not defined`);
}

function failAssertion(...args) {
  fail(PyAssertionError, ...args);
}

// The `with` statement.
function enterContext(manager) {
  const { m$__enter__: enter, m$__exit__: exit } = slotsOf(manager);
  if (!enter || !exit) failType(`'${typeName(manager)}' object does not support the context manager protocol`);
  return { manager, exit, value: enter(manager) };
}

function exitContext(context) {
  if (context.exit) context.exit(context.manager, null, null, null);
}

function exitContextWith(context, thrown) {
  const exit = context.exit;
  context.exit = null;
  const block = beginHandling(thrown);
  try {
    const exception = block.exception;
    if (!truthy(exit(context.manager, exception.cls, exception, exceptionTraceback(exception)))) throw exception;
  } finally {
    endHandling(block);
  }
}
