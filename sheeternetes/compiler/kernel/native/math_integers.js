// runtime_py/stdlib/math.pyi: the functions of integers.

// For two numbers or two bigints.
function commonDivisor(x, y) {
  while (y) {
    const remainder = x % y;
    x = y;
    y = remainder;
  }
  return x < 0 ? -x : x;
}

function intCommonDivisor(x, y) {
  if (typeof x === "number" && typeof y === "number") return commonDivisor(x, y);
  return fromBigInt(commonDivisor(BigInt(x), BigInt(y)));
}

// def math.gcd(*integers) -> int
function mathCommonDivisor(integers) {
  return integers.reduce((result, value) => intCommonDivisor(result, asInt(value)), 0);
}

// def math.lcm(*integers) -> int
function mathCommonMultiple(integers) {
  return integers.map(asInt).reduce((x, y) => x && abs(mul(floordiv(x, intCommonDivisor(x, y)), y)), 1);
}

// def math.isqrt(n, /) -> int
function mathIntegerRoot(value) {
  const n = asInt(value);
  if (n < 0) failValue("isqrt() argument must be nonnegative");
  return n < 2 ** 52 ? Math.floor(Math.sqrt(n)) : fromBigInt(bigRoot(BigInt(n)));
}

// Newton's method, from just above the root of the upper half of the bits.
function bigRoot(n) {
  if (n < 2 ** 52) return BigInt(Math.floor(Math.sqrt(Number(n))));
  const one = BigInt(1);
  const shift = BigInt(bitLength(n) >> 2);
  let root = (bigRoot(n >> (shift + shift)) + one) << shift;
  for (let better; (better = (root + n / root) >> one) < root;) root = better;
  return root;
}

// top * (top - 1) * ..., with `count` factors. Halving keeps the big multiplications few.
function fallingProduct(top, count) {
  if (count < 2) return count ? top : 1;
  const half = Math.floor(count / 2);
  return mul(fallingProduct(top, half), fallingProduct(sub(top, half), count - half));
}

// def math.factorial(n, /) -> int
function mathFactorial(value) {
  const n = asInt(value);
  return n < 0 ? failValue("factorial() not defined for negative values") : fallingProduct(n, asIndex(n));
}

function selectionSizes(total, chosen) {
  const sizes = [asInt(total), asInt(chosen)];
  sizes.forEach((size, i) => size < 0 && failValue("nk"[i] + " must be a non-negative integer"));
  return sizes;
}

// def math.perm(n, k=..., /) -> int
function mathPermutations(total, chosen = null) {
  if (chosen === null) return mathFactorial(total);
  const [n, k] = selectionSizes(total, chosen);
  return k > n ? 0 : fallingProduct(n, asIndex(k));
}

// def math.comb(n, k, /) -> int
function mathCombinations(total, chosen) {
  const [n, k] = selectionSizes(total, chosen);
  if (k > n) return 0;
  const fewer = asIndex(k < sub(n, k) ? k : sub(n, k));
  return floordiv(fallingProduct(n, fewer), fallingProduct(fewer, fewer));
}

// def math.prod(iterable, /, *, start=...)
function mathProduct(iterable, start = 1) {
  let product = start;
  each(iterable, (value) => (product = mul(product, value)));
  return product;
}
