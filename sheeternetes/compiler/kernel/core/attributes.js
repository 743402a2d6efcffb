// Reading and writing attributes. Hot code has the usual case in line; all other code shares these accessors.

function lookUp(mro, key, start = 0) {
  for (let i = start; i < mro.length; i++) {
    const value = mro[i].own[key];
    if (value !== undefined) return value;
  }
  return undefined;
}

function isPlainFunction(value) {
  return typeof value === "function" && value.cls === undefined;
}

// What a class's member gives when read from `instance`, or from the class itself if that is undefined.
function resolveMember(member, instance, cls) {
  if (isPlainFunction(member)) return instance === undefined ? member : bindMethod(member, instance);
  const get = slotsOf(member).m$__get__;
  return get ? get(member, instance === undefined ? null : instance, cls) : member;
}

function classAttribute(cls, key) {
  const ofMetaclass = lookUp(cls.cls.mro, key);
  if (ofMetaclass instanceof Property) return undefined;
  const member = lookUp(cls.mro, key);
  if (member === undefined) return undefined;
  const value = resolveMember(member, undefined, cls);
  // Kept where the accessors look first; `refreshMember` forgets it.
  if (value === member || typeof member.wrapped === "function") cls[key] = value;
  return value;
}

// For use once `target[key]` has missed. Returns undefined if there is no such attribute.
function findAttribute(target, key) {
  let value = isClass(target) ? classAttribute(target, key) : undefined;
  if (value !== undefined) return value;
  const slots = slotsOf(target);
  const method = slots["m" + key];
  if (method) return bindMethod(method, target);
  if (slots !== target && (value = Reflect.get(slots, key, target)) !== undefined) return value;
  const name = key.slice(1);
  if (linked(classAnnotations) && name === "__annotations__") {
    const annotatedBase = typeOf(target).mro.find((cls) => cls.own.annotations);
    if (annotatedBase) return classAnnotations(annotatedBase);
  }
  // The linker lists what CPython has and the kernel lacks, so that it never seems merely missing.
  for (const cls of typeOf(target).mro.concat(isClass(target) ? target.mro : [])) {
    if ((cls.own.absent || "").includes(` ${name} `)) unsupported(`${cls.typeName}.${name}`);
  }
  return slots.m$__getattr__ ? slots.m$__getattr__(target, name) : undefined;
}

function failAttribute(target, key) {
  const owner = isClass(target) ? `type object '${target.typeName}'` : `'${typeName(target)}' object`;
  fail(PyAttributeError, `${owner} has no attribute '${key.slice(1)}'`);
}

function missedAttribute(target, key) {
  const value = findAttribute(target, key);
  return value === undefined ? failAttribute(target, key) : value;
}

function getAttribute(target, key) {
  const value = target === null ? undefined : target[key];
  return value === undefined ? missedAttribute(target, key) : value;
}

function optionalAttribute(target, key) {
  return unless(PyAttributeError, () => {
    const value = target === null ? undefined : target[key];
    return value === undefined ? findAttribute(target, key) : value;
  });
}

function attributeGetter(key) {
  return (target) => getAttribute(target, key);
}

function attributeSetter(key) {
  return (value, target) => (target && target.open ? (target[key] = value) : setAttribute(target, key, value));
}

// The finder returns a function to call with `target` and then the arguments.
function methodFinder(key) {
  const slot = "m" + key;
  return (target) => {
    const method = target && target[slot];
    // An instance's own attribute hides a method of the same name. A class keeps both, as a cache.
    return method && (target[key] === undefined || isClass(target)) ? method : findMethod(target, key);
  };
}

function findMethod(target, key) {
  const value = getAttribute(target, key);
  if (typeOf(value) === PyMethod && value.receiver === target) return value.method;
  const method = ignoringReceiver(value);
  if (isClass(target) && target[key] === value) target["m" + key] = method;
  return method;
}

function setAttribute(target, key, value) {
  const custom = slotsOf(target).m$__setattr__;
  if (custom === objectSetAttribute) storeAttribute(target, key, value);
  else custom(target, key.slice(1), value);
}

function deleteAttribute(target, key) {
  slotsOf(target).m$__delattr__(target, key.slice(1));
}

function storeAttribute(target, key, value) {
  if (isClass(target)) return setClassMember(target, key, value);
  const cls = typeOf(target);
  if (hasDict(cls) || cls.slotNames.includes(key.slice(1))) {
    target[key] = value;
  } else {
    const member = lookUp(cls.mro, key);
    if (member === undefined || !slotsOf(member).m$__set__) {
      if (member === undefined) failAttribute(target, key);
      fail(PyAttributeError, `'${cls.typeName}' object attribute '${key.slice(1)}' is read-only`);
    }
    slotsOf(member).m$__set__(member, target, value);
  }
}

function hasDict(cls) {
  return cls === PyFunction || cls.slotNames.includes("__dict__");
}

function attributeKey(name) {
  if (typeof unbox(name) !== "string") failType(`attribute name must be string, not '${typeName(name)}'`);
  return "$" + unbox(name);
}

// def object.__setattr__(self, name, value, /)
function objectSetAttribute(target, name, value) {
  storeAttribute(target, attributeKey(name), value);
  return null;
}

// def object.__delattr__(self, name, /)
function objectDeleteAttribute(target, name) {
  const key = attributeKey(name);
  const member = lookUp(typeOf(target).mro, key);
  if (member !== undefined && slotsOf(member).m$__delete__) slotsOf(member).m$__delete__(member, target);
  else if (target === null || !hasOwn(isClass(target) ? target.own : target, key)) failAttribute(target, key);
  else if (isClass(target)) setClassMember(target, key, undefined);
  else delete target[key];
  return null;
}

function hasOwn(object, key) {
  return Object.prototype.hasOwnProperty.call(object, key);
}

// def getattr(obj, name, default=..., /)
function getattr(target, name, fallback) {
  if (fallback === undefined) return getAttribute(target, attributeKey(name));
  const value = optionalAttribute(target, attributeKey(name));
  return value === undefined ? fallback : value;
}

// def hasattr(obj, name, /) -> bool
function hasattr(target, name) {
  return optionalAttribute(target, attributeKey(name)) !== undefined;
}

// def setattr(obj, name, value, /)
function setattr(target, name, value) {
  setAttribute(target, attributeKey(name), value);
  return null;
}

// def delattr(obj, name, /)
function delattr(target, name) {
  deleteAttribute(target, attributeKey(name));
  return null;
}
