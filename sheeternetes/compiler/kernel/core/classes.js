// The class statement, construction and super().

// `body` fills the namespace, which then is the class's `own`. Its `cls` is what super() reads.
function defineClass(module, qualifiedName, listedBases, body, keywords = new Dict()) {
  const bases = resolveBases(listedBases);
  const namespace = { $__module__: module };
  if (listedBases.some((base) => !isClass(base))) namespace.$__orig_bases__ = tuple(listedBases);
  body(namespace);
  const metaclass = chooseMetaclass(bases, keywords.table.get("metaclass"));
  keywords.table.delete("metaclass");
  const mro = linearise(bases);
  const name = qualifiedName.split(".").pop();
  const cls = createType(name, mro, (bases.length > 1 ? PyObject : bases[0]).prototype);
  Object.assign(cls, { cls: metaclass, qualifiedName, bases, own: namespace, layout: chooseLayout(mro) });
  namespace.cls = cls;
  applyImplicitMembers(namespace);
  applySlots(cls);
  for (const source of bases.length > 1 ? cls.mro.slice(0, -1).reverse() : [cls]) {
    for (const key in source.own) if (key[0] === "$") installMember(cls.prototype, key, source.own[key]);
  }
  chooseFastPaths(cls);
  for (const base of bases) base.subclasses.push(cls);
  announceClass(cls, keywords);
  return cls;
}

function resolveBases(listed) {
  const bases = [];
  for (const base of listed) {
    const entries = isClass(base) ? undefined : slotsOf(base).m$__mro_entries__;
    if (entries) bases.push(...entries(base, tuple(listed)).items);
    else bases.push(base);
  }
  if (!bases.every((base) => isClass(base) && base !== PyBool)) failType("that is not an acceptable base class");
  return bases.length ? bases : [PyObject];
}

function chooseMetaclass(bases, metaclass = PyType) {
  for (const base of bases) {
    if (base.cls.mro.includes(metaclass)) metaclass = base.cls;
    else if (!metaclass.mro.includes(base.cls)) failType("metaclass conflict between the bases");
  }
  return metaclass;
}

// C3 linearisation.
function linearise(bases) {
  if (bases.length === 1) return bases[0].mro;
  let lists = bases.map((base) => base.mro).concat([bases]);
  const mro = [];
  while ((lists = lists.filter((list) => list.length)).length) {
    const next = lists.map((list) => list[0]).find((head) => lists.every((list) => list.indexOf(head) < 1));
    if (!next) failType("Cannot create a consistent method resolution order (MRO)");
    mro.push(next);
    lists = lists.map((list) => (list[0] === next ? list.slice(1) : list));
  }
  return mro;
}

// The built-in type, if any, whose value an instance carries.
function chooseLayout(mro) {
  const layouts = mro.filter((cls) => cls.create && cls !== PyType);
  if (layouts.length > 1) failType("multiple bases have instance lay-out conflict");
  return layouts[0];
}

function applyImplicitMembers(namespace) {
  const wrap = (key, wrapper) => isPlainFunction(namespace[key]) && (namespace[key] = wrapper(namespace[key]));
  wrap("$__new__", newStaticMethod);
  wrap("$__init_subclass__", newClassMethod);
  wrap("$__class_getitem__", newClassMethod);
  if (namespace.$__eq__ && namespace.$__hash__ === undefined) namespace.$__hash__ = null;
}

function applySlots(cls) {
  const declared = cls.own.$__slots__;
  const names = declared === undefined ? ["__dict__"] : typeof declared === "string" ? [declared] : toArray(declared);
  const mangled = (name) => (/^__.*(?<!__)$/.test(name) ? "_" + cls.typeName.replace(/^_+/, "") + name : name);
  cls.slotNames = names.map(mangled).concat(...cls.bases.map((base) => base.slotNames));
}

function chooseFastPaths(cls) {
  const slots = cls.prototype;
  // `open` lets the quick accessors store an attribute directly.
  slots.open = hasDict(cls) && slots.m$__setattr__ === objectSetAttribute;
  const isPlain =
    !cls.layout && !cls.mro.includes(PyBaseException) && !slots.m$__call__ &&
    slots.m$__init__ !== objectInit && !abstractMethods(cls).length &&
    lookUp(cls.mro, "$__new__") === objectNew && cls.cls.prototype.m$__call__ === construct;
  cls.plainInit = isPlain ? slots.m$__init__ : undefined;
}

function announceClass(cls, keywords) {
  for (const [key, member] of Object.entries(cls.own)) {
    const setName = key[0] === "$" && slotsOf(member).m$__set_name__;
    if (setName) setName(member, cls, key.slice(1));
  }
  callSpread(superAttribute(cls, cls, "$__init_subclass__"), [], [undefined, keywords]);
  const init = cls.cls.prototype.m$__init__;
  if (init !== objectInit) init(cls, cls.typeName, tuple(cls.bases), null);
}

// classmethod object.__init_subclass__(cls, /)
function objectInitSubclass() {
  return null;
}

function setClassMember(cls, key, value) {
  if (isBuiltinType(cls)) failType(`cannot set attributes of immutable type '${cls.typeName}'`);
  if (key === "$__name__") cls.typeName = value;
  else if (key === "$__qualname__") cls.qualifiedName = value;
  else {
    if (value === undefined) delete cls.own[key];
    else cls.own[key] = value;
    refreshMember(cls, key);
  }
}

function refreshMember(cls, key) {
  if (cls[key] !== undefined) cls[key] = cls["m" + key] = undefined;
  installMember(cls.prototype, key, lookUp(cls.mro, key));
  if (key.startsWith("$__")) chooseFastPaths(cls);
  for (const subclass of cls.subclasses) refreshMember(subclass, key);
}

function abstractMethods(cls) {
  return cls.own.$__abstractmethods__ ? toArray(cls.own.$__abstractmethods__) : [];
}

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
const objectNew = newStaticMethod(forwarding((args, names) => {
  const cls = args[0];
  const abstract = abstractMethods(cls);
  if (abstract.length) {
    const plural = abstract.length > 1 ? "s" : "";
    failType(`Can't instantiate abstract class ${cls.typeName} with abstract method${plural} ${abstract.sort().join(", ")}`);
  }
  const self = cls.prototype.m$__call__ ? callableInstance(cls) : new cls.Instance();
  const layout = cls.layout;
  if (layout) {
    const value = layout.own.$__init__ ? layout.create() : layout.create.forward(args.slice(1), names);
    Object.assign(self, isBoxable(layout) ? { boxed: value } : value);
  } else if (cls.mro.includes(PyBaseException)) {
    self.args = tuple(args.slice(1, args.length - names.length));
  }
  return self;
}));

// An instance with __call__ is a JavaScript function, so that no call site needs a check.
function callableInstance(cls) {
  const self = (...args) => cls.prototype.m$__call__(self, ...args);
  return Object.setPrototypeOf(self, cls.prototype);
}

// const object.__init__
const objectInit = forwarding((args) => {
  const cls = typeOf(args[0]);
  const usedByNew = cls.prototype.m$__init__ === objectInit && (cls.layout || lookUp(cls.mro, "$__new__") !== objectNew);
  if (args.length > 1 && !usedByNew && !isClass(args[0])) failType(`${cls.typeName}() takes no arguments`);
  return null;
});

function superMember(cls, receiver, key) {
  const { mro } = isClass(receiver) && receiver.mro.includes(cls) ? receiver : typeOf(receiver);
  if (!mro.includes(cls)) failType("super(type, obj): obj must be an instance or subtype of type");
  const member = lookUp(mro, key, mro.indexOf(cls) + 1);
  return member === undefined ? fail(PyAttributeError, `'super' object has no attribute '${key.slice(1)}'`) : member;
}

function superAttribute(cls, receiver, key) {
  const member = superMember(cls, receiver, key);
  if (isClass(receiver) && receiver.mro.includes(cls)) return resolveMember(member, undefined, receiver);
  return resolveMember(member, receiver, typeOf(receiver));
}

function superMethod(cls, receiver, key) {
  const member = superMember(cls, receiver, key);
  if (isPlainFunction(member) && !isClass(receiver)) return member;
  return ignoringReceiver(superAttribute(cls, receiver, key));
}

const PySuper = builtinType("super", PyObject);

// It has no prototype, so that every attribute, special ones too, reaches __getattr__.
// def super(type, obj, /)
function newSuper(cls, receiver) {
  const attribute = (self, name) => superAttribute(cls, receiver, "$" + name);
  return Object.assign(Object.create(null), { cls: PySuper, m$__getattr__: attribute });
}

// Class annotations are kept as source text, with a function that evaluates them if the program ever asks.
function annotate(namespace, name, text) {
  (namespace.annotations || (namespace.annotations = new Map())).set(name, { text });
}

function annotateWith(namespace, name, evaluate) {
  namespace.annotations.get(name).evaluate = evaluate;
}

// property type.__annotations__(self)
function classAnnotations(cls) {
  if (!cls.own.$__annotations__) {
    const entries = Array.from(cls.own.annotations || []);
    const values = entries.map(([name, { text, evaluate }]) => [name, evaluate ? evaluate() : text]);
    cls.own.$__annotations__ = new Dict(new Map(values));
  }
  return cls.own.$__annotations__;
}
