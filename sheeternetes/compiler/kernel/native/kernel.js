// runtime_py/native/kernel.pyi: what the standard library needs and Python cannot say.

// def kernel.annotations(cls, /) -> list
function annotationTexts(cls) {
  return Array.from(cls.own.annotations || [], ([name, { text }]) => tuple([name, text]));
}

// def kernel.read_field(obj, name, /)
function readField(target, name) {
  return getAttribute(target, "$" + name);
}

// def kernel.new_class(module, name, bases, members, /)
function newClass(module, name, bases, members) {
  const fill = (namespace) => eachMappingItem(members, (key, value) => (namespace[attributeKey(key)] = value));
  return defineClass(module, name, toArray(bases), fill);
}
