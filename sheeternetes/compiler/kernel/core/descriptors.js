// Class members as they sit on prototypes, and the built-in descriptors.

function defineData(object, key, value) {
  Object.defineProperty(object, key, { value, writable: true, configurable: true, enumerable: true });
}

function installMember(prototype, key, member) {
  if (isPlainFunction(member)) {
    prototype["m" + key] = member;
    if (key in prototype) defineData(prototype, key, undefined);
    return;
  }
  const isSpecial = key.startsWith("$__") && member !== null && member !== undefined;
  if (isSpecial && (typeof member === "function" || (!(member instanceof Property) && slotsOf(member).m$__get__))) {
    prototype["m" + key] = forwarding((args, names) =>
      callWith(resolveMember(member, args[0], typeOf(args[0])), args.slice(1), names)
    );
  } else if ("m" + key in prototype) {
    prototype["m" + key] = undefined;
  }
  if (member === undefined || !isDescriptor(member)) defineData(prototype, key, member);
  else Object.defineProperty(prototype, key, accessorsFor(member, key));
}

function isDescriptor(member) {
  return slotsOf(member).m$__get__ || slotsOf(member).m$__set__;
}

function accessorsFor(member, key) {
  const slots = slotsOf(member);
  // With no __get__, reading gives what __set__ put in the instance's __dict__.
  const get = slots.m$__get__ || ((_, self) => (hasOwn(self, "d" + key) ? self["d" + key] : member));
  const read = (member instanceof Property && member.getter) || ((self) => get(member, self, typeOf(self)));
  return {
    configurable: true,
    get() {
      // An AttributeError reads as a miss, which goes on to __getattr__.
      return this !== null && this.m$__getattr__ ? unless(PyAttributeError, () => read(this)) : read(this);
    },
    set(value) {
      if (slots.m$__set__ && !isPlainFunction(this)) slots.m$__set__(member, this, value);
      else defineData(this, key, value);
    },
  };
}

class Property {}

// class property
const PyProperty = builtinType("property", PyObject, Property);

// def property(fget=..., fset=..., fdel=..., doc=...)
function newProperty(getter = null, setter = null, deleter = null, doc = null) {
  return Object.assign(new Property(), { getter, setter, deleter, doc });
}

function propertyPart(part, role, instance) {
  return part || fail(PyAttributeError, `property of '${typeName(instance)}' object has no ${role}`);
}

// def property.__get__(self, instance, owner=..., /)
function propertyGet(self, instance) {
  return instance === null ? self : propertyPart(self.getter, "getter", instance)(instance);
}

// def property.__set__(self, instance, value, /)
function propertySet(self, instance, value) {
  propertyPart(self.setter, "setter", instance)(instance, value);
  return null;
}

// def property.__delete__(self, instance, /)
function propertyDelete(self, instance) {
  propertyPart(self.deleter, "deleter", instance)(instance);
  return null;
}

// def property.getter(self, fget, /)
function propertyWithGetter(self, getter) {
  return self.cls(getter, self.setter, self.deleter);
}

// def property.setter(self, fset, /)
function propertyWithSetter(self, setter) {
  return self.cls(self.getter, setter, self.deleter);
}

// def property.deleter(self, fdel, /)
function propertyWithDeleter(self, deleter) {
  return self.cls(self.getter, self.setter, deleter);
}

// property property.fget(self)
function propertyGetter(self) {
  return self.getter;
}

// property property.fset(self)
function propertySetter(self) {
  return self.setter;
}

// property property.__doc__(self)
function propertyDoc(self) {
  return self.doc === null && self.getter ? getAttribute(self.getter, "$__doc__") : self.doc;
}

// property property.__isabstractmethod__(self)
function propertyIsAbstract(self) {
  return [self.getter, self.setter, self.deleter].some((part) => part && part.$__isabstractmethod__ === true);
}

// class classmethod
const PyClassMethod = builtinType("classmethod", PyObject);

// class staticmethod
const PyStaticMethod = builtinType("staticmethod", PyObject);

// def classmethod(function, /)
function newClassMethod(wrapped) {
  return Object.assign(new PyClassMethod.Instance(), { wrapped });
}

// def staticmethod(function, /)
function newStaticMethod(wrapped) {
  const method = forwarding((args, names) => callWith(wrapped, args, names));
  return Object.assign(Object.setPrototypeOf(method, PyStaticMethod.prototype), { wrapped });
}

// def classmethod.__get__(self, instance, owner=..., /)
function classMethodGet(self, instance, owner) {
  const cls = owner || typeOf(instance);
  return self.wrapped instanceof Property ? propertyGet(self.wrapped, cls) : bindMethod(self.wrapped, cls);
}

// def staticmethod.__get__(self, instance, owner=..., /)
// property classmethod|staticmethod.__func__(self)
function wrappedFunction(self) {
  return self.wrapped;
}

// property classmethod|staticmethod.__isabstractmethod__(self)
function wrappedIsAbstract(self) {
  return self.wrapped.$__isabstractmethod__ === true;
}
