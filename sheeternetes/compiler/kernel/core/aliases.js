// `list[int]` and `int | None` as values.

const PyGenericAlias = builtinType("GenericAlias", PyObject);

const PyUnion = builtinType("UnionType", PyObject);

// classmethod list|tuple|dict|set|frozenset|type.__class_getitem__(cls, parameters, /)
// def kernel.generic_alias(origin, parameters, /)
function genericAlias(origin, parameters) {
  const members = parameters instanceof Tuple ? parameters : tuple([parameters]);
  return Object.assign(callableInstance(PyGenericAlias), { $__origin__: origin, $__args__: members });
}

// const GenericAlias.__call__
const aliasCall = forwarding((args, names) => callWith(args[0].$__origin__, args.slice(1), names));

// def GenericAlias.__mro_entries__(self, bases, /)
function aliasMroEntries(self) {
  return tuple([self.$__origin__]);
}

// def GenericAlias.__getitem__(self, parameters, /)
function aliasSubstitute(self, parameters) {
  const variables = typeVariables(self);
  const given = parameters instanceof Tuple ? parameters.items : [parameters];
  if (given.length !== variables.length) failType(`${repr(self)} takes ${variables.length} type arguments`);
  const substitute = (hint) => {
    const values = typeVariables(hint).map((variable) => given[variables.indexOf(variable)]);
    if (isList(hint)) return hint.map(substitute);
    return variables.includes(hint) ? values[0] : values.length ? getItem(hint, tuple(values)) : hint;
  };
  return genericAlias(self.$__origin__, tuple(self.$__args__.items.map(substitute)));
}

// Only the type variables of `typing` have a variance.
function typeVariables(hint) {
  if (hint !== null && hint.$__covariant__ !== undefined) return [hint];
  const parts = isList(hint) ? hint : hint !== null && hint.$__args__ ? hint.$__args__.items : [];
  return Array.from(new Set(parts.flatMap(typeVariables)));
}

function typeRepr(value) {
  if (value === PyNoneType) return "None";
  if (isList(value)) return `[${value.map(typeRepr).join(", ")}]`;
  return isClass(value) ? fullName(value) : value === Ellipsis ? "..." : repr(value);
}

// def GenericAlias.__repr__(self, /)
function aliasRepr(self) {
  return typeRepr(self.$__origin__) + typeRepr(self.$__args__.items);
}

// def GenericAlias|UnionType.__eq__(self, other, /)
function aliasEquals(self, other) {
  if (typeOf(other) !== self.cls) return NotImplemented;
  const [mine, theirs] = [self.$__args__.items, other.$__args__.items];
  if (self.cls === PyUnion) return mine.length === theirs.length && mine.every((each) => contains(theirs, each));
  return self.$__origin__ === other.$__origin__ && equal(mine, theirs);
}

// def GenericAlias|UnionType.__hash__(self, /)
function aliasHash(self) {
  return self.$__args__.items.length;
}

// def type|GenericAlias|UnionType.__or__(self, other, /)
function unionOf(left, right) {
  const members = [];
  for (const side of [left, right]) {
    const cls = typeOf(side);
    if (side !== null && !isClass(side) && cls.typeName !== "GenericAlias" && cls !== PyUnion) return NotImplemented;
    for (const member of cls === PyUnion ? side.$__args__.items : [side === null ? PyNoneType : side]) {
      if (!contains(members, member)) members.push(member);
    }
  }
  return members.length === 1 ? members[0] : Object.assign(new PyUnion.Instance(), { $__args__: tuple(members) });
}

// def type|GenericAlias|UnionType.__ror__(self, other, /)
function unionReflected(right, left) {
  return unionOf(left, right);
}

// def UnionType.__repr__(self, /)
function unionRepr(self) {
  return self.$__args__.items.map(typeRepr).join(" | ");
}

// def UnionType.__instancecheck__(self, instance, /)
function unionHasInstance(self, value) {
  return isinstance(value, self.$__args__);
}

// def UnionType.__subclasscheck__(self, subclass, /)
function unionHasSubclass(self, cls) {
  return issubclass(cls, self.$__args__);
}
