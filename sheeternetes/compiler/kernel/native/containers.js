// What `collections` and `copy` need from the inside of dicts and instances.

// def kernel.dict_view(cls, mapping, /)
function subclassView(cls, dict) {
  return dictView(cls, dict);
}

// A new iterator would have to skip the holes that earlier removals left. A Map's iterator survives any change.
const frontOfTable = new WeakMap();

// def kernel.pop_oldest(mapping, /)
function popOldest(dict) {
  if (!frontOfTable.has(dict.table)) frontOfTable.set(dict.table, dict.table.keys());
  const key = frontOfTable.get(dict.table).next().value;
  return tuple([key, dictPop(dict, key)]);
}

// def kernel.move_key(mapping, key, last, /)
function moveKey(dict, wanted, last) {
  const { table } = dict;
  const key = storedKey(dict, wanted);
  if (key === undefined) fail(PyKeyError, wanted);
  const value = table.get(key);
  table.delete(key);
  const followers = last ? NO_ITEMS : Array.from(table);
  if (!last) table.clear();
  table.set(key, value);
  for (let i = 0; i < followers.length; i++) table.set(followers[i][0], followers[i][1]);
  return null;
}

// def kernel.count_items(counts, items, /)
function countItems(counts, items) {
  const isPlain = counts.m$__setitem__ === dictSetItem;
  const cursor = iterate(items);
  for (let item; (item = cursor.step()) !== undefined;) {
    const count = add(dictGet(counts, item, 0), 1);
    if (isPlain) tableSet(counts, item, count);
    else setItem(count, counts, item);
  }
  return null;
}

// def kernel.shallow_copy(obj, /)
function shallowCopy(source) {
  const { cls } = source;
  const copy = cls.prototype.m$__call__ ? callableInstance(cls) : new cls.Instance();
  for (const key of Object.keys(source)) {
    if (/^(d?\$|boxed$|items$|args$)/.test(key)) defineData(copy, key, source[key]);
    else if (!/^(table|buckets|origin|traceback)$/.test(key)) unsupported(`copying a ${cls.typeName}`);
  }
  if (isList(source.boxed)) copy.boxed = source.boxed.slice();
  return source.table ? copyTable(source, copy) : copy;
}

// def kernel.replace_parts(obj, convert, /)
function replaceParts(target, convert) {
  const converted = (items) => items.map((item) => convert(item));
  if (target.items) target.items = converted(target.items);
  if (target.args) target.args = convert(target.args);
  if (isList(target.boxed)) target.boxed = converted(target.boxed);
  for (const key of Object.keys(target)) if (key.includes("$")) target[key] = convert(target[key]);
  if (target.table) {
    const entries = Array.from(target.table);
    tableClear(target);
    for (const [key, value] of entries) tableSet(target, convert(key), convert(value));
  }
  return null;
}
