// A stable sort that asks only `<`, as Python does. Engines differ in which comparisons their own sorts make.

// def list.sort(self, /, *, key=..., reverse=...)
function listSort(self, key, reverse) {
  const length = self.length;
  const result = sorted(self, key, reverse);
  if (self.length !== length) failValue("list modified during sort");
  for (let i = 0; i < length; i++) self[i] = result[i];
  return null;
}

// def sorted(iterable, /, *, key=..., reverse=...) -> list
function sorted(iterable, key = null, reverse = false) {
  const values = toArray(iterable);
  const keys = key === null ? values : values.map((value) => key(value));
  const descending = !!asInt(reverse);
  const areSimple = keys.every((each) => typeof each === "string") && !SURROGATE.test(keys.join(""));
  const positions = () => keys.map((_, i) => (descending ? keys.length - 1 - i : i));
  const result = areSimple && key === null ? values.sort() : sortPositions(positions(), keys).map((i) => values[i]);
  return descending ? result.reverse() : result;
}

// The engine's own sort is quicker, and safe where the order is total and no Python code can watch.
function sortPositions(positions, keys) {
  const numbers = keys.map(quickNumber);
  if (numbers.every(Number.isFinite)) return positions.sort((i, j) => numbers[i] - numbers[j]);
  if (keys.every((key) => key instanceof Tuple)) {
    return mergeSort(positions, (i, j) => tupleIsLess(keys[i].items, keys[j].items));
  }
  return mergeSort(positions, (i, j) => less(keys[i], keys[j]));
}

function tupleIsLess(left, right) {
  const i = firstDifference(left, right);
  return i < left.length && i < right.length ? less(left[i], right[i]) : left.length < right.length;
}

// Below this, CPython extends the leading run by binary insertion. So do we, which keeps even NaNs where it puts them.
const SHORT_SORT = 64;

function mergeSort(items, isLess) {
  if (items.length < SHORT_SORT) return insertionSort(items, isLess);
  const half = items.length >> 1;
  const left = mergeSort(items.slice(0, half), isLess);
  const right = mergeSort(items.slice(half), isLess);
  if (!isLess(right[0], left[half - 1])) return left.concat(right);
  let i = 0;
  let j = 0;
  for (let k = 0; k < items.length; k++) {
    items[k] = j < right.length && (i === half || isLess(right[j], left[i])) ? right[j++] : left[i++];
  }
  return items;
}

function insertionSort(items, isLess) {
  if (items.length < 2) return items;
  const falling = isLess(items[1], items[0]);
  let run = 2;
  while (run < items.length && isLess(items[run], items[run - 1]) === falling) run++;
  if (falling) items.unshift(...items.splice(0, run).reverse());
  for (; run < items.length; run++) {
    const item = items[run];
    let low = 0;
    for (let high = run; low < high;) {
      const middle = (low + high) >> 1;
      if (isLess(item, items[middle])) high = middle;
      else low = middle + 1;
    }
    for (let i = run; i > low; i--) items[i] = items[i - 1];
    items[low] = item;
  }
  return items;
}
