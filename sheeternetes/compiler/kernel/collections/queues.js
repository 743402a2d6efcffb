// `pop(0)` in constant time. Engines shift a long array by copying all of it.
//
// A long list that is used as a queue hands its items over, and keeps only its length. Its prototype becomes a proxy
// that serves `shift` and `push`, and puts the items back as soon as anything else reaches for them.

const LONG_LIST = 4096;

// Handing over costs several shifts, so it waits for a run of them.
let shiftsOfLongLists = 0;

function popFirst(list) {
  if (list.length > LONG_LIST && Object.getPrototypeOf(list) === Array.prototype && ++shiftsOfLongLists % 64 === 0) {
    handOver(list);
  }
  return list.shift();
}

function handOver(list) {
  const items = list.splice(0);
  let head = 0;
  list.length = items.length;
  const methods = {
    push: (...values) => (list.length = items.push(...values) - head),
    shift() {
      const value = items[head++];
      if (--list.length < head) takeBack();
      return value;
    },
  };
  const takeBack = () => {
    const end = head + list.length;
    Object.setPrototypeOf(list, Array.prototype).length = 0;
    while (head < end) list.push(items[head++]);
    return list;
  };
  Object.setPrototypeOf(
    list,
    new Proxy(Array.prototype, {
      get: (_, key) => (hasOwn(methods, key) && list.length === items.length - head ? methods[key] : takeBack()[key]),
      set: (_, key, value) => Reflect.set(takeBack(), key, value),
      has: (_, key) => key in takeBack(),
    })
  );
}
