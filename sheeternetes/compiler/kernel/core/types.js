// Type objects, and the way from a value to its type.

function createType(name, mro, parentPrototype) {
  const cls = function (...args) {
    const init = cls.plainInit;
    if (init === undefined) return cls.cls.prototype.m$__call__(cls, ...args);
    const self = new cls.Instance();
    if (init(self, ...args) !== null) failInit();
    return self;
  };
  cls.Instance = function () {};
  cls.prototype = cls.Instance.prototype = Object.create(parentPrototype);
  cls.prototype.cls = cls;
  cls.typeName = cls.qualifiedName = name;
  cls.mro = [cls, ...mro];
  cls.bases = mro.slice(0, 1);
  cls.own = {};
  cls.subclasses = [];
  cls.plainInit = undefined;
  return cls;
}

// Exact instances get a prototype of their own, so that `instanceof Native` rules out subclasses.
function builtinType(name, base, Native) {
  const cls = createType(name, base.mro, base.prototype);
  cls.cls = base.cls;
  cls.slotNames = base.slotNames;
  if (Native) Object.setPrototypeOf(Native.prototype, cls.prototype);
  return cls;
}

function createRootTypes() {
  const object = createType("object", [], {});
  object.slotNames = [];
  const type = builtinType("type", object);
  object.cls = type.cls = type;
  return object;
}

// class object
const PyObject = createRootTypes();

// class type
const PyType = PyObject.cls;

const PyNoneType = builtinType("NoneType", PyObject);

const PySingleton = builtinType("singleton", PyObject);

function singleton(text, name) {
  return Object.assign(new (builtinType(name, PySingleton).Instance)(), { text });
}

// const NotImplemented
const NotImplemented = singleton("NotImplemented", "NotImplementedType");

// const Ellipsis
const Ellipsis = singleton("Ellipsis", "ellipsis");

// def singleton.__repr__(self, /)
function singletonRepr(self) {
  return self.text;
}

function typeOf(value) {
  switch (typeof value) {
    case "number":
    case "bigint":
      return PyInt;
    case "string":
      return PyStr;
    case "boolean":
      return PyBool;
  }
  if (value === null) return PyNoneType;
  return value.cls || (isList(value) ? PyList : PyFunction);
}

function typeName(value) {
  return typeOf(value).typeName;
}

// The object on which to look up a value's special methods.
function slotsOf(value) {
  return typeof value === "object" && value !== null && value.cls !== undefined ? value : typeOf(value).prototype;
}

function isClass(value) {
  return typeof value === "function" && value.mro !== undefined;
}

function isBuiltinType(cls) {
  return cls.own.cls === undefined;
}

function isInstance(value, cls) {
  const actual = typeOf(value);
  return actual === cls || actual.mro.includes(cls);
}

function unbox(value) {
  if (linked(callableInstance) && typeof value === "function" && value.boxed !== undefined) return value.boxed;
  return typeof value === "object" && value !== null && value.boxed !== undefined ? value.boxed : value;
}

// def isinstance(obj, class_or_tuple, /) -> bool
function isinstance(value, wanted) {
  if (isClass(wanted) && wanted.cls === PyType) return isInstance(value, wanted);
  if (wanted instanceof Tuple) return wanted.items.some((each) => isinstance(value, each));
  const check = slotsOf(wanted).m$__instancecheck__;
  return check ? truthy(check(wanted, value)) : issubclass(typeOf(value), wanted);
}

// def issubclass(cls, class_or_tuple, /) -> bool
function issubclass(cls, wanted) {
  if (wanted instanceof Tuple) return wanted.items.some((each) => issubclass(cls, each));
  const check = slotsOf(wanted).m$__subclasscheck__;
  if (check) return truthy(check(wanted, cls));
  if (!isClass(cls) || !isClass(wanted)) failType("expected a class, a tuple of classes or a union");
  return cls.mro.includes(wanted);
}

// def type(obj, /)
// property object.__class__(self)
function typeOfValue(value) {
  // The kernel's own methods are bound as any other is.
  if (linked(checked) && typeof value === "function" && value.cls === PyMethod && value.method.forward)
    return PyBuiltinFunction;
  return typeOf(value);
}

// property type.__name__(self)
function classShortName(cls) {
  return cls.typeName;
}

// property type.__qualname__(self)
function classQualifiedName(cls) {
  return cls.qualifiedName;
}

// property type.__module__(self)
function classModule(cls) {
  return isBuiltinType(cls) ? "builtins" : cls.own.$__module__;
}

// property type.__doc__(self)
function classDoc(cls) {
  if (isBuiltinType(cls)) unsupported("the __doc__ of a built-in type");
  return cls.own.$__doc__ || null;
}

// property type.__mro__(self)
function classMro(cls) {
  return tuple(cls.mro);
}

// def type.mro(self, /)
function classMroList(cls) {
  return cls.mro.slice();
}

// property type.__bases__(self)
function classBases(cls) {
  return tuple(cls.bases);
}

// property type.__base__(self)
function classBase(cls) {
  if (cls.bases.length > 1) unsupported("the __base__ of a class with several bases");
  return cls.bases[0] || null;
}

// def type.__subclasses__(self, /)
function classSubclasses(cls) {
  if (isBuiltinType(cls)) unsupported("__subclasses__() of a built-in type");
  return cls.subclasses.slice();
}

function fullName(cls) {
  const module = isBuiltinType(cls) ? "builtins" : cls.own.$__module__;
  return (module === "builtins" ? "" : module + ".") + cls.qualifiedName;
}

// def type.__repr__(self, /)
function classRepr(cls) {
  return `<class '${fullName(cls)}'>`;
}
