// Generators, on JavaScript's own.

const PyGenerator = builtinType("generator", PyIterator);

// Generators that are suspended, and may have a `finally` block or a `with` still to run.
const unfinishedGenerators = new Set();

class PythonGenerator extends PyGenerator.Instance {
  constructor(frames, cleansUp) {
    super();
    this.frames = frames;
    this.cleansUp = cleansUp;
    this.started = this.running = false;
    this.handling = this.outer = null;
    this.result = undefined;
  }

  step() {
    return this.resume(null, false);
  }

  resume(value, throws) {
    if (this.running) failValue("generator already executing");
    const outer = handling;
    if (this.handling !== null) this.resumeHandling(throws && value);
    this.outer = outer;
    this.started = this.running = true;
    let isDone = true;
    try {
      const next = throws ? this.frames.throw(value) : this.frames.next(value);
      isDone = next.done;
      if (!isDone) return next.value;
      this.result = next.value;
      return undefined;
    } catch (thrown) {
      return failGenerator(thrown);
    } finally {
      this.running = false;
      this.handling = handling === outer || isDone ? null : handling;
      handling = outer;
      if (this.cleansUp) unfinishedGenerators[isDone ? "delete" : "add"](this);
    }
  }

  // It was suspended inside its own `except` blocks, which now go on top of those of whoever resumes it.
  resumeHandling(thrown) {
    let block = this.handling;
    if (thrown && thrown !== block.exception) chainContext(thrown, block.exception);
    while (block.outer !== this.outer) block = block.outer;
    block.outer = handling;
    handling = this.handling;
  }
}

// One with no `try` and no `with` handles no exception, so its steps have nothing to keep track of.
class SimpleGenerator extends PythonGenerator {
  step() {
    if (this.running) return super.step();
    this.started = this.running = true;
    try {
      const next = this.frames.next(null);
      this.running = false;
      return next.done ? void (this.result = next.value) : next.value;
    } catch (thrown) {
      this.running = false;
      return failGenerator(thrown);
    }
  }
}

function simpleGenerator(body) {
  return new SimpleGenerator(body(), false);
}

function failGenerator(thrown) {
  if (!isThrown(thrown, PyStopIteration)) throw thrown;
  raise(newException(PyRuntimeError, ["generator raised StopIteration"]), thrown);
}

function generator(body, cleansUp = false) {
  return new PythonGenerator(body(), cleansUp);
}

// A generator expression with one `for` needs no frames: it compiles to a function that gives the next value.
class GeneratorExpression extends PyGenerator.Instance {
  constructor(advance) {
    super();
    this.advance = advance;
    this.started = false;
  }

  step() {
    this.started = true;
    try {
      const value = this.advance();
      if (value === undefined) this.advance = finished;
      return value;
    } catch (thrown) {
      return this.resume(thrown, true);
    }
  }

  resume(value, throws) {
    if (!throws) return this.step();
    this.advance = finished;
    return failGenerator(value);
  }
}

function finished() {}

function generatorExpression(advance) {
  return new GeneratorExpression(advance);
}

// def generator.send(self, value, /)
function generatorSend(self, sent) {
  if (sent !== null && self.started === false) failType("can't send non-None value to a just-started generator");
  const value = self.resume(sent, false);
  return value === undefined ? failStop(self) : value;
}

// def generator.throw(self, exception, value=..., traceback=..., /)
function generatorThrow(self, raised, detail = null) {
  const exception = asException(detail === null ? raised : isInstance(detail, raised) ? detail : raised(detail));
  if (exception.origin === undefined) exception.origin = new Error();
  const value = self.resume(exception, true);
  return value === undefined ? failStop(self) : value;
}

// def generator.close(self, /)
function generatorClose(self) {
  const yielded = unless(PyGeneratorExit, () => self.resume(newException(PyGeneratorExit, []), true));
  if (yielded !== undefined) fail(PyRuntimeError, "generator ignored GeneratorExit");
  self.result = undefined;
  return null;
}

// def generator.__repr__(self, /)
function generatorRepr(self) {
  return `<generator object at ${address(self)}>`;
}

// `yield from`
function* delegate(iterable) {
  const iterator = pythonIterator(iterable);
  let advance = null;
  for (;;) {
    let value;
    try {
      value = iterator instanceof Cursor && advance === null ? iterator.step() : advance ? advance() : next(iterator);
    } catch (thrown) {
      if (isThrown(thrown, PyStopIteration)) return getAttribute(thrown, "$value");
      throw thrown;
    }
    if (value === undefined) return iterator.result === undefined ? null : iterator.result;
    try {
      const sent = yield value;
      advance = sent === null ? null : () => getAttribute(iterator, "$send")(sent);
    } catch (thrown) {
      const closing = isThrown(thrown, PyGeneratorExit);
      const method = optionalAttribute(iterator, closing ? "$close" : "$throw");
      if (method && closing) method();
      if (!method || closing) throw thrown;
      advance = () => method(thrown);
    }
  }
}

function closeDropped(cursor) {
  if (cursor instanceof PythonGenerator) generatorClose(cursor);
}

// CPython runs such a generator's clean-up the moment that nothing refers to it. JavaScript cannot tell when that is.
function refuseDroppedGenerators() {
  if (unfinishedGenerators.size) {
    unfinishedGenerators.clear();
    unsupported("leaving a generator inside its `finally` or `with` without calling its close()");
  }
  return null;
}
