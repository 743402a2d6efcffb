function* readings(count) {
  let seed = 3;
  for (let i = 0; i < count; i++) {
    seed = (seed * 48271) % 2147483647;
    yield seed % 1000;
  }
}

function* within(values, low, high) {
  for (const value of values) if (value >= low && value <= high) yield value;
}

function* batches(values, size) {
  let batch = [];
  for (const value of values) {
    batch.push(value);
    if (batch.length === size) {
      yield batch;
      batch = [];
    }
  }
  if (batch.length > 0) yield batch;
}

function main() {
  const raw = [...readings(40000)];
  const valid = [...within(raw, 50, 950)];
  const groups = [...batches(valid, 12)];
  const spreads = groups.map((group) => Math.max(...group) - Math.min(...group));
  let energy = 0;
  for (const group of groups) for (const value of group) if (value % 2 === 0) energy += value * value;
  const rises = spreads.filter((spread, index) => index > 0 && spread > spreads[index - 1]).length;
  const alarms = [...groups.keys()].filter((index) => groups[index].some((value) => value > 945));
  const firsts = new Map(alarms.map((index) => [index, groups[index][0]]));
  return `${groups.length} ${energy} ${rises} ${alarms.length} ${[...firsts.values()].reduce((sum, each) => sum + each, 0)}`;
}
