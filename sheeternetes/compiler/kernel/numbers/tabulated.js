// exp and sine to about 66 bits on plain doubles: a tabulated value nearby, and a short polynomial for the step from
// it. The tables are filled from the slower pairs as they are needed. An entry is its first 26 bits, then the rest.

// What rounding took from the last result.
const roundedOff = new Float64Array(1);

function tabulate(table, index, value) {
  table[index] = upperHalf(value.high);
  table[index + 1] = value.high - table[index] + value.low;
}

// base + slope * step + small, where base and slope have 26 bits and base is the largest, or zero.
function stepFrom(base, slope, step, small) {
  const spread = step * 134217729;
  const half = spread - (spread - step);
  const rise = slope * half;
  const high = base + rise;
  const low = rise - (high - base) + slope * (step - half) + small;
  const result = high + low;
  roundedOff[0] = low - (result - high);
  return result;
}

// 2 ** (n / 128)
const ROOTS_OF_TWO = new Float64Array(256);

// For a size below 660.
function tabulatedExp(x) {
  const steps = Math.round(x * (128 / Math.LN2));
  // log(2) / 128 in two parts, the first so short that its multiples are exact.
  const coarse = x - steps * 0.0054152123475432745;
  const fine = steps * -5.812982117197185e-13;
  const h = coarse + fine;
  const index = (steps & 127) * 2;
  if (ROOTS_OF_TWO[index] === 0) {
    const root = pairAdd(pair(1), pairGrowth(pairMultiply(pair(index / 512), LOG_OF_TWO)));
    tabulate(ROOTS_OF_TWO, index, pairMultiply(root, root));
  }
  const high = ROOTS_OF_TWO[index];
  const low = ROOTS_OF_TWO[index + 1];
  const curve = fine - (h - coarse) + h * h * (1 / 2 + h * (1 / 6 + h * (1 / 24 + h * (1 / 120 + h / 720))));
  const scale = 2 ** (steps >> 7);
  const result = stepFrom(high, high, h, low + low * h + (high + low) * curve) * scale;
  roundedOff[0] *= scale;
  return result;
}

// The engine's logarithm of a positive finite number, improved by one step of Newton's method.
function tabulatedLog(x) {
  const guess = Math.log(x);
  if (!(Math.abs(guess) > 1e-9 && Math.abs(guess) < 660)) return pairLog(x);
  return exactSum(guess, (x - tabulatedExp(guess) - roundedOff[0]) / x);
}

// For each n / 32 up to an eighth of a turn either way, the sines of it plus zero to four quarter turns.
const SINES = new Float64Array(510);

function tabulateSines(row, angle) {
  const values = [pairSine(angle, 0), pairSine(angle, 1)];
  for (let i = 0; i < 5; i++) {
    const { high, low } = values[i & 1];
    tabulate(SINES, row + 2 * i, i & 2 ? pair(-high, -low) : pair(high, low));
  }
}

// The sine of x plus some quarter turns, for a size below 1e14.
function tabulatedSine(x, quarters) {
  const turns = Math.round(x * (2 / Math.PI));
  const coarse = x - turns * 1.5707963267341256;
  const fine = turns * -6.077100506506192e-11;
  const rest = coarse + fine;
  // Two parts of pi / 2 are too few for a large angle, or one very near a multiple of it.
  if (Math.abs(rest) < Math.abs(turns) * 1e-6) {
    const exact = pairSine(pair(x), quarters);
    roundedOff[0] = exact.low;
    return exact.high;
  }
  const node = Math.round(rest * 32);
  const row = (node + 25) * 10;
  if (SINES[row + 2] === 0) tabulateSines(row, pair(node / 32));
  const index = row + ((turns + quarters) & 3) * 2;
  const value = SINES[index] + SINES[index + 1];
  const slope = SINES[index + 2] + SINES[index + 3];
  const h = rest - node / 32;
  const w = h * h;
  const even = value * (-1 / 2 + w * (1 / 24 + w * (-1 / 720 + w / 40320)));
  const odd = slope * h * (-1 / 6 + w * (1 / 120 - w / 5040));
  const small = SINES[index + 1] + SINES[index + 3] * h + (fine - (rest - coarse)) * (slope - value * h);
  return stepFrom(SINES[index], SINES[index + 2], h, small + w * (even + odd));
}
