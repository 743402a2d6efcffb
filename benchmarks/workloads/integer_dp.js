const MODULUS = 1000000007;

function knapsack(items, capacity) {
  const best = new Array(capacity + 1).fill(0);
  for (const [weight, value] of items) {
    for (let room = capacity; room >= weight; room--) {
      best[room] = Math.max(best[room], best[room - weight] + value);
    }
  }
  return best[capacity];
}

function commonLength(first, second) {
  const table = Array.from({ length: first.length + 1 }, () => new Array(second.length + 1).fill(0));
  for (let i = 1; i <= first.length; i++) {
    for (let j = 1; j <= second.length; j++) {
      if (first[i - 1] === second[j - 1]) table[i][j] = table[i - 1][j - 1] + 1;
      else table[i][j] = Math.max(table[i - 1][j], table[i][j - 1]);
    }
  }
  return table[first.length][second.length];
}

function waysToPay(amount, coins) {
  const ways = new Array(amount + 1).fill(0);
  ways[0] = 1;
  for (const coin of coins) {
    for (let total = coin; total <= amount; total++) {
      ways[total] = (ways[total] + ways[total - coin]) % MODULUS;
    }
  }
  return ways[amount];
}

function main() {
  const items = Array.from({ length: 100 }, (_, i) => [((i * 17) % 43) + 3, ((i * 29) % 71) + 5]);
  const first = Array.from({ length: 300 }, (_, i) => (i * i) % 11);
  const second = Array.from({ length: 300 }, (_, i) => (i * 7) % 13);
  const coins = [1, 2, 5, 10, 20, 50, 100, 200];
  return `${knapsack(items, 1000)} ${commonLength(first, second)} ${waysToPay(10000, coins)}`;
}
