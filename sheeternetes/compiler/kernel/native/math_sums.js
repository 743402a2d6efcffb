// runtime_py/stdlib/math.pyi: sums and distances, rounded once.

// def math.fsum(seq, /) -> float
function mathExactSum(iterable) {
  // Their bits do not overlap, the smallest comes first, and their sum is exact.
  const parts = [];
  let infinities = 0;
  let hasNaN = false;
  each(iterable, (value) => {
    let x = asNumber(value);
    if (isFinite(x)) {
      let kept = 0;
      for (let i = 0; i < parts.length; i++) {
        const sum = exactSum(x, parts[i]);
        if (sum.low) parts[kept++] = sum.low;
        x = sum.high;
      }
      parts.length = kept;
      parts.push(isFinite(x) ? x : fail(PyOverflowError, "intermediate overflow in fsum"));
    } else {
      parts.length = 0;
      if (isNaN(x)) hasNaN = true;
      else infinities += x;
    }
  });
  if (isNaN(infinities)) failValue("-inf + inf in fsum");
  return new Float(hasNaN ? NaN : infinities || roundedSum(parts));
}

function roundedSum(parts) {
  let sum = pair(0);
  while (parts.length && !sum.low) sum = exactSum(sum.high, parts.pop());
  // What looked like a tie is none if the parts left over lean the same way.
  const beyond = sum.high + 2 * sum.low;
  return Math.sign(parts.pop()) === Math.sign(sum.low) && beyond - sum.high === 2 * sum.low ? beyond : sum.high;
}

function euclideanNorm(numbers) {
  if (numbers.some((x) => Math.abs(x) === Infinity)) return new Float(Infinity);
  const largest = numbers.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
  if (!largest) return new Float(largest);
  const twos = isSizeBetween(largest, 1e-100, 1e100) ? 0 : binaryParts(largest)[1];
  let squares = pair(0);
  for (const number of numbers) {
    const x = twos ? scaleByTwo(number, -twos) : number;
    squares = pairAdd(squares, exactProduct(x, x));
  }
  const root = pairRoot(squares).high;
  return new Float(twos ? scaleByTwo(root, twos) : root);
}

// def math.hypot(*coordinates) -> float
function mathHypotenuse(coordinates) {
  return euclideanNorm(coordinates.map(asNumber));
}

// def math.dist(p, q, /) -> float
function mathDistance(first, second) {
  const from = toArray(first);
  const to = toArray(second);
  if (from.length !== to.length) failValue("both points must have the same number of dimensions");
  return euclideanNorm(from.map((x, i) => asNumber(x) - asNumber(to[i])));
}
