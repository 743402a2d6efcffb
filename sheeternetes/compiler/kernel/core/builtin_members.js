// What the linker calls to give kernel functions their Python faces.

const PyBuiltinFunction = builtinType("builtin_function_or_method", PyObject);

// A function that takes Python's arguments, checks them against the signature, and calls `implementation`.
function checked(implementation, signature) {
  const wrapper = forwarding((args, names) => {
    const { fewest, positional, takesRest, takesKeywords } = parametersOf(wrapper);
    const isBound =
      names.length === 0 && args.length >= fewest && args.length <= positional && !takesRest && !takesKeywords;
    return implementation(...(isBound ? args : bindArguments(wrapper, args, names)));
  });
  wrapper.signature = signature;
  return wrapper;
}

function builtin(implementation, signature) {
  return asBuiltin(checked(implementation, signature));
}

// Unlike other functions, it does not become a method when a class holds it.
// def kernel.builtin_function(function, /)
function asBuiltin(fn) {
  fn.cls = PyBuiltinFunction;
  return fn;
}

// def builtin_function_or_method.__repr__(self, /)
function builtinRepr(self) {
  return `<built-in function ${functionName(self)}>`;
}

function isBoxable(cls) {
  return cls === PyInt || cls === PyStr || cls === PyList || cls === PyFloat;
}

// `members` alternates a name or a signature with a declaration, which `wrap` turns into the member.
function addMembers(cls, members, wrap, keyOf = (label) => "$" + label.split("(")[0]) {
  for (let i = 0; i < members.length; i += 2) {
    const key = keyOf(members[i]);
    installMember(cls.prototype, key, (cls.own[key] = wrap(members[i + 1], members[i])));
  }
}

function addConstructor(cls, implementation, signature) {
  cls.create = checked(implementation, signature);
}

function addConstants(cls, ...members) {
  addMembers(cls, members, (value) => value);
}

function addMethods(cls, ...members) {
  addMembers(cls, members, (implementation, signature) =>
    checked((self, ...args) => {
      if (!isInstance(self, cls)) failType(`'${signature.split("(")[0]}' needs a '${cls.typeName}' object`);
      return implementation(isBoxable(cls) ? unbox(self) : self, ...args);
    }, signature)
  );
}

// The kernel itself calls special methods, with the right arguments, so they go unchecked.
function addSpecialMethods(cls, ...members) {
  const onBoxed = (implementation) => (self, first, second) => {
    const result = implementation(unbox(self), first, second);
    return isList(result) && result === self.boxed ? self : result;
  };
  addMembers(cls, members, isBoxable(cls) ? onBoxed : (implementation) => implementation, (name) => `$__${name}__`);
}

function addProperties(cls, ...members) {
  addMembers(cls, members, (getter) => newProperty(isBoxable(cls) ? (self) => getter(unbox(self)) : getter));
}

function addClassMethods(cls, ...members) {
  addMembers(cls, members, (implementation, signature) => newClassMethod(checked(implementation, signature)));
}

function addStaticMethods(cls, ...members) {
  addMembers(cls, members, (implementation, signature) => newStaticMethod(builtin(implementation, signature)));
}
