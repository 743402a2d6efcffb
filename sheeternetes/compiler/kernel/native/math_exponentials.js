// runtime_py/stdlib/math.pyi: powers, logarithms and the hyperbolic functions.

function naturalExp(x) {
  return Math.abs(x) < 660 ? tabulatedExp(x) : Math.abs(x) < 750 ? roundedExp(pair(x)) : Math.exp(x);
}

// def math.exp(x, /) -> float
function mathExp(value) {
  return applyMath(value, naturalExp, failMathRange);
}

// def math.exp2(x, /) -> float
function mathExp2(value) {
  const compute = (x) => (Math.abs(x) < 1100 ? roundedExp(pairMultiply(pair(x), LOG_OF_TWO)) : 2 ** x);
  return applyMath(value, compute, failMathRange);
}

// def math.expm1(x, /) -> float
function mathExpMinusOne(value) {
  return applyMath(value, Math.expm1, failMathRange);
}

// def math.pow(x, y, /) -> float
function mathPower(base, exponent) {
  const x = asNumber(base);
  const y = asNumber(exponent);
  if (isFinite(x) && isFinite(y) && (x < 0 ? !Number.isInteger(y) : x === 0 && y < 0)) failDomain();
  const result = unless(PyOverflowError, () => floatPower(x, y));
  return result === undefined ? failMathRange() : new Float(result);
}

// def math.cbrt(x, /) -> float
function mathCubeRoot(value) {
  const x = asNumber(value);
  const root = Math.cbrt(x);
  if (!isSizeBetween(x, 1e-280, 1e280)) return new Float(root);
  const square = exactProduct(root, root);
  return new Float(root - pairSubtract(pairMultiply(square, pair(root)), pair(x)).high / (3 * square.high));
}

// `compute` takes a positive finite number.
function logarithm(value, compute) {
  const plain = unbox(value);
  if (typeof plain === "bigint" && plain > 0 && Number(plain) === Infinity) {
    const bits = bitLength(plain);
    const fraction = divideBigInts(plain, BigInt(1) << BigInt(bits));
    return fraction === 1 ? compute(0.5) + compute(2) * (bits + 1) : compute(fraction) + compute(2) * bits;
  }
  const x = isInt(plain) ? Number(plain) : asNumber(value);
  return x <= 0 ? failDomain() : isFinite(x) ? compute(x) : x;
}

function naturalLog(x) {
  return tabulatedLog(x).high;
}

// def math.log(x, base=..., /) -> float
function mathLog(value, base) {
  const result = logarithm(value, naturalLog);
  if (base === undefined) return new Float(result);
  return new Float(result / divisor(logarithm(base, naturalLog), "float division by zero"));
}

// def math.log2(x, /) -> float
function mathLog2(value) {
  return new Float(logarithm(value, (x) => pairDivide(tabulatedLog(x), LOG_OF_TWO).high));
}

// C libraries do not round this one correctly: they add the logarithms of a power of two and of what is left, with
// log10(2) in two parts. So does this, to have the same last digit.
function commonLog(x) {
  const exponent = binaryParts(x)[1];
  const twos = exponent > 0 ? exponent - 1 : exponent;
  return twos * 3.694239077158931e-13 + Math.LOG10E * naturalLog(scaleByTwo(x, -twos)) + twos * 0.30102999566361177;
}

// def math.log10(x, /) -> float
function mathLog10(value) {
  return new Float(logarithm(value, commonLog));
}

// def math.log1p(x, /) -> float
function mathLogOfOnePlus(value) {
  return applyMath(value, Math.log1p);
}

// Over the ranges below, engines and C libraries use the same formulas, and differ only through their exp and log.
// def math.sinh(x, /) -> float
function mathSinh(value) {
  const compute = (x) => (isSizeBetween(x, 22, 709) ? withSignOf(naturalExp(Math.abs(x)) / 2, x) : Math.sinh(x));
  return applyMath(value, compute, failMathRange);
}

// def math.cosh(x, /) -> float
function mathCosh(value) {
  const mean = (growth) => growth / 2 + 0.5 / growth;
  const compute = (x) => (isSizeBetween(x, Math.LN2 / 2, 709) ? mean(naturalExp(Math.abs(x))) : Math.cosh(x));
  return applyMath(value, compute, failMathRange);
}

// def math.tanh(x, /) -> float
function mathTanh(value) {
  return applyMath(value, Math.tanh);
}

// log(x + sqrt(x * x + one)), where `one` is 1 or -1.
function hyperbolicAngle(x, one) {
  return naturalLog(2 * x + one / (Math.sqrt(x * x + one) + x));
}

// def math.asinh(x, /) -> float
function mathAsinh(value) {
  const compute = (x) => (isSizeBetween(x, 2, 2e8) ? withSignOf(hyperbolicAngle(Math.abs(x), 1), x) : Math.asinh(x));
  return applyMath(value, compute);
}

// def math.acosh(x, /) -> float
function mathAcosh(value) {
  return applyMath(value, (x) => (x > 2 && x < 2e8 ? hyperbolicAngle(x, -1) : Math.acosh(x)));
}

// def math.atanh(x, /) -> float
function mathAtanh(value) {
  return applyMath(value, Math.atanh);
}
