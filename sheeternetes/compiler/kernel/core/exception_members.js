// What exception objects offer.

// def BaseException.__init__(self, /, *args)
function exceptionInit(self, args) {
  self.args = tuple(args);
  return null;
}

// const BaseException.args
const exceptionArgs = newProperty(
  (self) => self.args,
  (self, args) => (self.args = newTuple(args))
);

// def BaseException.__str__(self, /)
function exceptionStr(self) {
  const args = self.args.items;
  return args.length === 0 ? "" : str(args.length === 1 ? args[0] : self.args);
}

// def BaseException.__repr__(self, /)
function exceptionRepr(self) {
  return `${typeName(self)}(${self.args.items.map((arg) => repr(arg)).join(", ")})`;
}

// def BaseException.add_note(self, note, /)
function exceptionAddNote(self, note) {
  (self.$__notes__ || (self.$__notes__ = [])).push(asStr(note));
  return null;
}

const PyTraceback = builtinType("traceback", PyObject);

// property BaseException.__traceback__(self)
function exceptionTraceback(self) {
  if (self.origin === undefined) return null;
  return self.traceback || (self.traceback = Object.assign(new PyTraceback.Instance(), { origin: self.origin }));
}

// def BaseException.with_traceback(self, traceback, /)
function exceptionWithTraceback(self, traceback) {
  self.origin = traceback === null ? undefined : traceback.origin;
  self.traceback = traceback;
  return self;
}

// def KeyError.__str__(self, /)
function keyErrorStr(self) {
  return self.args.items.length === 1 ? repr(self.args.items[0]) : exceptionStr(self);
}

// An attribute worked out from `args`, until the program assigns it.
function fromArguments(read) {
  return Object.assign(new PyDerivedAttribute.Instance(), { read });
}

const PyDerivedAttribute = builtinType("member_descriptor", PyObject);

// def member_descriptor.__get__(self, instance, owner=..., /)
function derivedAttributeGet(self, instance) {
  if (instance === null) return self;
  const value = self.read(instance.args.items);
  return value === undefined ? null : value;
}

// const StopIteration.value
const stopIterationValue = fromArguments((args) => args[0]);

// const SystemExit.code
const systemExitCode = fromArguments((args) => (args.length > 1 ? tuple(args) : args[0]));

// const ImportError|SyntaxError.msg
const firstArgument = fromArguments((args) => args[0]);

// def ImportError.__init__(self, /, *args, name=..., path=...)
function importErrorInit(self, args, name = null, path = null) {
  Object.assign(self, { $name: name, $path: path });
  return exceptionInit(self, args);
}

// `OSError(2, "...")` is a FileNotFoundError.
// const OSError.__new__
const osErrorNew = newStaticMethod(
  forwarding((args, names) => {
    const byNumber = new Map([
      [1, PyPermissionError],
      [2, PyFileNotFoundError],
      [3, PyProcessLookupError],
      [4, PyInterruptedError],
      [10, PyChildProcessError],
      [11, PyBlockingIOError],
      [13, PyPermissionError],
      [17, PyFileExistsError],
      [20, PyNotADirectoryError],
      [21, PyIsADirectoryError],
      [32, PyBrokenPipeError],
      [103, PyConnectionAbortedError],
      [104, PyConnectionResetError],
      [110, PyTimeoutError],
      [111, PyConnectionRefusedError],
    ]);
    const cls = (args[0] === PyOSError && args.length > 2 && byNumber.get(args[1])) || args[0];
    return objectNew.wrapped.forward([cls, ...args.slice(1)], names);
  })
);

// const OSError.errno
const osErrorNumber = fromArguments((args) => (args.length > 1 ? args[0] : null));

// const OSError.strerror
const osErrorText = fromArguments((args) => args[1]);

// const OSError.filename
const osErrorFile = fromArguments((args) => args[2]);

// def OSError.__str__(self, /)
function osErrorStr(self) {
  const [number, text, file] = self.args.items;
  if (text === undefined) return exceptionStr(self);
  return `[Errno ${str(number)}] ${str(text)}${file === undefined ? "" : ": " + repr(file)}`;
}
