// Calling a class.

// const type.__call__
const construct = forwarding((args, names) => {
  const cls = args[0];
  if (cls.create) return cls.create.forward(args.slice(1), names);
  if (isBuiltinType(cls) && cls !== PyObject && !cls.mro.includes(PyBaseException)) {
    unsupported(`calling the type ${cls.typeName}`);
  }
  const self = cls.plainInit ? new cls.Instance() : callWith(getAttribute(cls, "$__new__"), args, names);
  if (isInstance(self, cls) && callWith(slotsOf(self).m$__init__, [self, ...args.slice(1)], names) !== null) failInit();
  return self;
});

function failInit() {
  failType("__init__() should return None");
}

// const object.__new__
const objectNew = newStaticMethod(
  forwarding((args, names) => {
    const cls = args[0];
    if (linked("D$__abstractmethods__") && isAbstract(cls)) failAbstract(cls);
    let self = new cls.Instance();
    if (linked("D$__call__") && cls.prototype.m$__call__) self = callableInstance(cls);
    const layout = cls.layout;
    if (linked(addConstructor) && layout) {
      const value = layout.own.$__init__ ? layout.create() : layout.create.forward(args.slice(1), names);
      Object.assign(self, isBoxable(layout) ? { boxed: value } : value);
    }
    if (cls.mro.includes(PyBaseException)) self.args = tuple(args.slice(1, args.length - names.length));
    return self;
  })
);

function isAbstract(cls) {
  return truthy(cls.own.$__abstractmethods__ || null);
}

function failAbstract(cls) {
  const names = toArray(cls.own.$__abstractmethods__).sort();
  const methods = `method${names.length > 1 ? "s" : ""} ${names.join(", ")}`;
  failType(`Can't instantiate abstract class ${cls.typeName} with abstract ${methods}`);
}

// An instance with __call__ is a JavaScript function, so that no call site needs a check.
function callableInstance(cls) {
  const self = (...args) => cls.prototype.m$__call__(self, ...args);
  return Object.setPrototypeOf(self, cls.prototype);
}

// const object.__init__
const objectInit = forwarding((args) => {
  const cls = typeOf(args[0]);
  const hasOwnNew = cls.layout || lookUp(cls.mro, "$__new__") !== objectNew;
  const usedByNew = hasOwnNew && cls.prototype.m$__init__ === objectInit;
  if (args.length > 1 && !usedByNew && !isClass(args[0])) failType(`${cls.typeName}() takes no arguments`);
  return null;
});
