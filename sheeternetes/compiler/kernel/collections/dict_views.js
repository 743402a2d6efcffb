// The live views of a dict. Their set operations are with those of set.

const PyDictKeys = builtinType("dict_keys", PyObject);

const PyDictValues = builtinType("dict_values", PyObject);

const PyDictItems = builtinType("dict_items", PyObject);

function dictView(cls, dict) {
  const view = new cls.Instance();
  view.dict = dict;
  return view;
}

// def dict.keys(self, /)
function dictKeys(self) {
  return dictView(PyDictKeys, self);
}

// def dict.values(self, /)
function dictValues(self) {
  return dictView(PyDictValues, self);
}

// def dict.items(self, /)
function dictItems(self) {
  return dictView(PyDictItems, self);
}

// def dict_keys.__iter__(self, /)
function keysIterate(self) {
  return tableIterate(self.dict);
}

// def dict_values.__iter__(self, /)
function valuesIterate(self) {
  return new TableCursor(self.dict, self.dict.table.values(), false);
}

// def dict_items.__iter__(self, /)
function itemsIterate(self) {
  return new TableCursor(self.dict, self.dict.table[Symbol.iterator](), true);
}

// def dict_keys|dict_values|dict_items.__len__(self, /)
function viewLength(self) {
  return self.dict.table.size;
}

// def dict_keys|dict_values|dict_items.__reversed__(self, /)
function viewReversed(self) {
  const keys = dictReversed(self.dict);
  if (self.cls === PyDictKeys) return keys;
  return cursorFrom(() => {
    const key = keys.step();
    if (key === undefined) return key;
    const value = dictGetItem(self.dict, key);
    return self.cls === PyDictValues ? value : tuple([key, value]);
  });
}

// def dict_keys|dict_values|dict_items.__repr__(self, /)
function viewRepr(self) {
  return `${typeName(self)}(${repr(toArray(self))})`;
}

// def dict_keys.__contains__(self, key, /)
function keysContain(self, key) {
  return tableContains(self.dict, key);
}

// def dict_items.__contains__(self, item, /)
function itemsContain(self, item) {
  if (!isInstance(item, PyTuple) || item.items.length !== 2) return false;
  const value = tableGet(self.dict, item.items[0]);
  return value !== undefined && sameOrEqual(value, item.items[1]);
}

// const dict_keys|dict_items.__hash__
const UNHASHABLE_VIEW = null;
