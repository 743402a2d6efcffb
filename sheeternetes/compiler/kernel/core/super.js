// super().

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
