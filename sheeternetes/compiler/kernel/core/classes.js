// The class statement, and changes to a class afterwards.

// `body` fills the namespace, which then is the class's `own`. Its `cls` is what super() reads.
function defineClass(module, qualifiedName, listedBases, body, keywords = new Dict()) {
  const own = { $__module__: module };
  let bases = listedBases;
  if (linked("D$__mro_entries__", PyGenericAlias) && !bases.every(isClass)) bases = resolveBases(bases, own);
  if (!bases.every((base) => isClass(base) && base !== PyBool)) failType("that is not an acceptable base class");
  if (bases.length === 0) bases = [PyObject];
  body(own);
  let [{ mro, prototype }] = bases;
  // With several bases there is no one chain of prototypes, so their members are copied.
  let copied = [];
  if (linked("D$bases", resolveBases) && bases.length > 1) {
    mro = linearise(bases);
    prototype = (mro.includes(PyBaseException) ? PyBaseException : PyObject).prototype;
    copied = mro.slice(0, -1).reverse();
  }
  const cls = (own.cls = createType(qualifiedName.split(".").pop(), mro, prototype));
  Object.assign(cls, { cls: PyType, qualifiedName, bases, own, slotNames: ["__dict__", ...bases[0].slotNames] });
  if (linked("D$metaclass")) cls.cls = chooseMetaclass(bases, keywords);
  if (linked(addConstructor)) cls.layout = chooseLayout(mro);
  if (linked("D$__slots__")) cls.slotNames = slotNamesOf(cls);
  if (linked("D$__new__", "D$__init_subclass__", "D$__class_getitem__")) wrapImplicitly(own);
  if (own.$__eq__ && own.$__hash__ === undefined) own.$__hash__ = null;
  for (const source of [...copied, cls]) {
    for (const key in source.own) if (key[0] === "$") installMember(cls.prototype, key, source.own[key]);
  }
  chooseFastPaths(cls);
  for (const base of bases) base.subclasses.push(cls);
  if (linked("D$__set_name__")) announceNames(cls);
  if (linked("D$__init_subclass__", "D$keywords")) {
    callSpread(superAttribute(cls, cls, "$__init_subclass__"), [], [undefined, keywords]);
  }
  if (linked("D$metaclass") && slotsOf(cls).m$__init__ !== objectInit) {
    slotsOf(cls).m$__init__(cls, cls.typeName, tuple(bases), null);
  }
  return cls;
}

function resolveBases(listed, own) {
  own.$__orig_bases__ = tuple(listed);
  return joinArrays(
    ...listed.map((base) => {
      const entries = !isClass(base) && slotsOf(base).m$__mro_entries__;
      return entries ? entries(base, own.$__orig_bases__).items : [base];
    })
  );
}

function chooseMetaclass(bases, keywords) {
  let metaclass = keywords.table.get("metaclass") || PyType;
  keywords.table.delete("metaclass");
  for (const base of bases) {
    if (base.cls.mro.includes(metaclass)) metaclass = base.cls;
    else if (!metaclass.mro.includes(base.cls)) failType("metaclass conflict between the bases");
  }
  return metaclass;
}

// C3 linearisation.
function linearise(bases) {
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
  if (linked(itertoolsClass) && mro.includes(PyIterator)) unsupported("inheriting from a built-in iterator");
  return layouts[0];
}

function wrapImplicitly(own) {
  const wrap = (key, wrapper) => isPlainFunction(own[key]) && (own[key] = wrapper(own[key]));
  wrap("$__new__", newStaticMethod);
  wrap("$__init_subclass__", newClassMethod);
  wrap("$__class_getitem__", newClassMethod);
}

function slotNamesOf(cls) {
  const declared = cls.own.$__slots__;
  const names = declared === undefined ? ["__dict__"] : typeof declared === "string" ? [declared] : toArray(declared);
  const mangled = (name) => (/^__.*(?<!__)$/.test(name) ? "_" + cls.typeName.replace(/^_+/, "") + name : name);
  return names.map(mangled).concat(...cls.bases.map((base) => base.slotNames));
}

function chooseFastPaths(cls) {
  const slots = cls.prototype;
  // `open` lets compiled code store an attribute directly.
  slots.open = hasDict(cls) && slots.m$__setattr__ === objectSetAttribute;
  const isPlain =
    !cls.layout &&
    !cls.mro.includes(PyBaseException) &&
    !slots.m$__call__ &&
    slots.m$__init__ !== objectInit &&
    lookUp(cls.mro, "$__new__") === objectNew &&
    slotsOf(cls).m$__call__ === construct;
  cls.plainInit = isPlain ? slots.m$__init__ : undefined;
  if (linked("D$__abstractmethods__") && isAbstract(cls)) cls.plainInit = undefined;
}

function announceNames(cls) {
  for (const [key, member] of Object.entries(cls.own)) {
    const setName = key[0] === "$" && slotsOf(member).m$__set_name__;
    if (setName) setName(member, cls, key.slice(1));
  }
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
