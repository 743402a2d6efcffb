// runtime_py/native/kernel.pyi: what the standard library needs and Python cannot say.

// def kernel.annotations(cls, /) -> list
function annotationMarkers(cls) {
  return Array.from(cls.own.annotations || [], ([name, { marker }]) => tuple([name, marker]));
}

// def kernel.annotate(cls, name, hint, /)
function annotateClass(cls, name, hint) {
  const marker = /^(?:typing|dataclasses)\.(ClassVar|InitVar|Required|NotRequired)\b|/.exec(repr(hint))[1];
  annotate(cls.own, name, marker || "");
  annotateWith(cls.own, name, () => hint);
  return null;
}

// def kernel.read_field(obj, name, default=..., /)
function readField(target, name, fallback) {
  return getattr(target, name, fallback);
}

// def kernel.new_class(module, name, bases, members, /)
function newClass(module, name, bases, members) {
  const fill = (namespace) => eachMappingItem(members, (key, value) => (namespace[attributeKey(key)] = value));
  return defineClass(module, name, resolveBases(toArray(bases), {}), fill);
}

// def kernel.own_members(cls, /)
function ownMembers(cls) {
  const members = new Dict();
  for (const key in cls.own) if (key[0] === "$") members.table.set(key.slice(1), cls.own[key]);
  return members;
}

// def kernel.class_member(cls, name, default=..., /)
function classMember(cls, name, fallback = null) {
  const member = lookUp(cls.mro, "$" + name);
  return member === undefined ? fallback : member;
}

// def kernel.remove_base(cls, base, /)
function removeBase(cls, base) {
  cls.mro = cls.mro.filter((other) => other !== base);
  cls.bases = cls.bases.flatMap((other) => (other === base ? base.bases : [other]));
  return null;
}

// def kernel.set_slots(cls, names, /)
function setSlots(cls, names) {
  setClassMember(cls, "$__slots__", names);
  cls.slotNames = slotNamesOf(cls);
  chooseFastPaths(cls);
  return null;
}

// def kernel.traceback_text(traceback, raised_by_handler=..., /) -> str
function tracebackText(traceback, raisedByHandler) {
  return formatFrames(traceback.origin, raisedByHandler ? raisedByHandler.origin : undefined);
}

// def kernel.container_repr(container, placeholder, render, /) -> str
function guardedRepr(container, placeholder, render) {
  return containerRepr(container, placeholder, render);
}

// def kernel.method_type()
function methodType() {
  addConstructor(PyMethod, bindMethod, "method(function,instance,/)");
  return PyMethod;
}

// def kernel.copy_attributes(source, target, /)
function copyAttributes(source, target) {
  for (const key of isClass(source) ? NO_ITEMS : Object.keys(source)) {
    if (key[0] === "$") defineData(target, key, source[key]);
  }
  return null;
}
