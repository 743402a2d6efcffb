// What the linker calls to give kernel functions their Python faces.

const PyBuiltinFunction = builtinType("builtin_function_or_method", PyObject);

// A function that takes Python's arguments, checks them against the signature, and calls `implementation`.
function checked(implementation, signature) {
  const wrapper = forwarding((args, names) => {
    const { fewest, positional, takesRest, takesKeywords } = parametersOf(wrapper);
    const isBound = names.length === 0 && args.length >= fewest && args.length <= positional && !takesRest && !takesKeywords;
    return implementation(...(isBound ? args : bindArguments(wrapper, args, names)));
  });
  wrapper.signature = signature;
  return wrapper;
}

function builtin(implementation, signature) {
  const wrapper = checked(implementation, signature);
  wrapper.cls = PyBuiltinFunction;
  return wrapper;
}

// def builtin_function_or_method.__repr__(self, /)
function builtinRepr(self) {
  return `<built-in function ${functionName(self)}>`;
}

function isBoxable(cls) {
  return cls === PyInt || cls === PyStr || cls === PyList || cls === PyFloat;
}

function setMember(cls, key, value) {
  installMember(cls.prototype, key, (cls.own[key] = value));
}

function addConstructor(cls, implementation, signature) {
  cls.create = checked(implementation, signature);
}

function addMethod(cls, key, implementation, signature) {
  const run = (self, ...args) => {
    if (!isInstance(self, cls)) failType(`'${key.slice(1)}' needs a '${cls.typeName}', not a '${typeName(self)}'`);
    return implementation(isBoxable(cls) ? unbox(self) : self, ...args);
  };
  setMember(cls, key, checked(run, signature));
}

// Special methods are called by the kernel itself, with the right arguments, so they go unchecked.
function addSpecialMethod(cls, key, implementation) {
  const onBoxed = (self, first, second) => {
    const result = implementation(unbox(self), first, second);
    return Array.isArray(result) && result === self.boxed ? self : result;
  };
  setMember(cls, key, isBoxable(cls) ? onBoxed : implementation);
}

function addProperty(cls, key, getter) {
  setMember(cls, key, newProperty(isBoxable(cls) ? (self) => getter(unbox(self)) : getter));
}

function addClassMethod(cls, key, implementation, signature) {
  setMember(cls, key, newClassMethod(checked(implementation, signature)));
}

function addStaticMethod(cls, key, implementation, signature) {
  setMember(cls, key, newStaticMethod(builtin(implementation, signature)));
}
