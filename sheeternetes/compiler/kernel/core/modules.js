// Modules and programs. A module's globals are plain variables; only a module used as a value gets an object.

// Returns the function that an import statement calls: it runs `body` once, or again if it failed.
function moduleLoader(body) {
  let started = false;
  return () => {
    if (started) return;
    started = true;
    try {
      body();
    } catch (thrown) {
      started = false;
      throw thrown;
    }
  };
}

// Called now and then by the user's `while` loops. A CommonJS module replaces it with its library's `on_long_loop`.
let onLongLoop = () => {};

const PyModule = builtinType("module", PyObject);

// `variables` holds a name, a getter and a setter for each global.
function moduleObject(name, variables) {
  const self = Object.assign(new PyModule.Instance(), { $__name__: name });
  for (let i = 0; i < variables.length; i += 3) {
    Object.defineProperty(self, "$" + variables[i], { get: variables[i + 1], set: variables[i + 2], enumerable: true });
  }
  PyModule.slotNames = ["__dict__"];
  return self;
}

// `absent` lists what CPython's module has and the library's lacks.
function withAbsentNames(module, absent) {
  module.m$__getattr__ = (self, name) => {
    if (absent.split(" ").includes(name)) unsupported(`${self.$__name__}.${name}`);
  };
  return module;
}

// def module.__repr__(self, /)
function moduleRepr(self) {
  return `<module '${self.$__name__}'>`;
}

function moduleAttribute(value, module, name) {
  return value === undefined ? fail(PyAttributeError, `module '${module}' has no attribute '${name}'`) : value;
}

function importedName(value, module, name) {
  if (value !== undefined) return value;
  return fail(PyImportError, `cannot import name '${name}' from partially initialized module '${module}'`);
}

function failImport(module) {
  raise(
    Object.assign(newException(PyModuleNotFoundError, [`No module named '${module}'`]), { $name: module.split(".")[0] })
  );
}

function failImportName(module, name) {
  fail(PyImportError, `cannot import name '${name}' from '${module}'`);
}

// With `exact`, console.log gets each write as it is, after the number of its stream.
function runMain(load, exact) {
  if (exact) outputs = [0, 1].map((stream) => (text) => console.log(stream + text));
  try {
    load();
    if (linked(generator)) refuseDroppedGenerators();
    if (stoppedBy) throw stoppedBy;
  } catch (thrown) {
    const error = escapedError(thrown);
    if (error.name !== "Unsupported" && isThrown(thrown, PySystemExit)) {
      const code = getAttribute(thrown, "$code");
      if (code === null || code === 0) return;
      Object.assign(error, isInt(code) ? { status: str(+code), traceback: "" } : { traceback: str(code) + "\n" });
    } else if (!exact) {
      error.message += "\n" + error.traceback;
    }
    throw error;
  } finally {
    flushOutput();
  }
}
