// Operations between sets. The methods take any iterable; the operators take sets, or any iterable beside a view.

// def set.update(self, /, *others)
function setUpdate(self, others) {
  for (const other of others) fillSet(self, other);
  return null;
}

// def set|frozenset.union(self, /, *others)
function setUnion(self, others) {
  return others.reduce((result, other) => fillSet(result, other), setLike(self, self));
}

// def set|frozenset.intersection(self, /, *others)
function setIntersection(self, others) {
  // Of two equal members, the one kept is the smaller set's, or that of an iterable that is no set.
  const common = (left, right) => {
    const [few, many] = isSet(right) && left.table.size < right.table.size ? [left, right] : [right, left];
    return setLike(
      self,
      toArray(few).filter((value) => tableContains(many, value))
    );
  };
  return others.length ? others.reduce(common, asSet(self)) : setCopy(self);
}

// def set|frozenset.difference(self, /, *others)
function setDifference(self, others) {
  const excluded = others.map(asSet);
  return setLike(
    self,
    toArray(self).filter((value) => !excluded.some((other) => tableContains(other, value)))
  );
}

// def set|frozenset.symmetric_difference(self, other, /)
function setSymmetricDifference(self, other) {
  const result = setLike(self, self);
  setSymmetricDifferenceUpdate(result, other);
  return result;
}

// def set.intersection_update(self, /, *others)
function setIntersectionUpdate(self, others) {
  return setInit(self, setIntersection(self, others));
}

// def set.difference_update(self, /, *others)
function setDifferenceUpdate(self, others) {
  for (const other of others) for (const value of toArray(other)) tableDelete(self, value);
  return null;
}

// def set.symmetric_difference_update(self, other, /)
function setSymmetricDifferenceUpdate(self, other) {
  for (const value of toArray(asSet(other))) if (tableDelete(self, value) === undefined) tableSet(self, value, null);
  return null;
}

function isWithin(inner, outer) {
  return len(inner) <= len(outer) && toArray(inner).every((value) => contains(outer, value));
}

// def set|frozenset.issubset(self, other, /)
function setIsSubset(self, other) {
  return isWithin(self, asSet(other));
}

// def set|frozenset.issuperset(self, other, /)
function setIsSuperset(self, other) {
  return isWithin(asSet(other), self);
}

// def set|frozenset|dict_keys|dict_items.isdisjoint(self, other, /)
function setIsDisjoint(self, other) {
  return !toArray(other).some((value) => contains(self, value));
}

function combines(self, other) {
  return isSet(other) || !isSet(self);
}

// def set|frozenset|dict_keys|dict_items.__or__(self, other, /)
function setOr(self, other) {
  return combines(self, other) ? setUnion(self, [other]) : NotImplemented;
}

// def dict_keys|dict_items.__ror__(self, other, /)
function viewOrReflected(self, other) {
  return setUnion(newSet(other), [self]);
}

// def set.__ior__(self, other, /)
function setOrInPlace(self, other) {
  return isSet(other) ? setUpdate(self, [other]) || self : NotImplemented;
}

// def set|frozenset|dict_keys|dict_items.__and__(self, other, /)
function setAnd(self, other) {
  return combines(self, other) ? setIntersection(self, [other]) : NotImplemented;
}

// def dict_keys|dict_items.__rand__(self, other, /)
function viewAndReflected(self, other) {
  return setIntersection(newSet(other), [self]);
}

// def set.__iand__(self, other, /)
function setAndInPlace(self, other) {
  return isSet(other) ? setIntersectionUpdate(self, [other]) || self : NotImplemented;
}

// def set|frozenset|dict_keys|dict_items.__sub__(self, other, /)
function setMinus(self, other) {
  return combines(self, other) ? setDifference(self, [other]) : NotImplemented;
}

// def dict_keys|dict_items.__rsub__(self, other, /)
function viewMinusReflected(self, other) {
  return setDifference(newSet(other), [self]);
}

// def set.__isub__(self, other, /)
function setMinusInPlace(self, other) {
  return isSet(other) ? setDifferenceUpdate(self, [other]) || self : NotImplemented;
}

// def set|frozenset|dict_keys|dict_items.__xor__(self, other, /)
function setXor(self, other) {
  return combines(self, other) ? setSymmetricDifference(self, other) : NotImplemented;
}

// def dict_keys|dict_items.__rxor__(self, other, /)
function viewXorReflected(self, other) {
  return setSymmetricDifference(newSet(other), self);
}

// def set.__ixor__(self, other, /)
function setXorInPlace(self, other) {
  return isSet(other) ? setSymmetricDifferenceUpdate(self, other) || self : NotImplemented;
}

// def set|frozenset|dict_keys|dict_items.__eq__(self, other, /)
function setEquals(self, other) {
  return isSetLike(other) ? len(self) === len(other) && isWithin(self, other) : NotImplemented;
}

// def set|frozenset|dict_keys|dict_items.__lt__(self, other, /)
function setLess(self, other) {
  return isSetLike(other) ? len(self) < len(other) && isWithin(self, other) : NotImplemented;
}

// def set|frozenset|dict_keys|dict_items.__le__(self, other, /)
function setLessOrEqual(self, other) {
  return isSetLike(other) ? isWithin(self, other) : NotImplemented;
}

// def set|frozenset|dict_keys|dict_items.__gt__(self, other, /)
function setGreater(self, other) {
  return isSetLike(other) ? len(self) > len(other) && isWithin(other, self) : NotImplemented;
}

// def set|frozenset|dict_keys|dict_items.__ge__(self, other, /)
function setGreaterOrEqual(self, other) {
  return isSetLike(other) ? isWithin(other, self) : NotImplemented;
}
