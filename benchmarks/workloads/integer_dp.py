"""Dynamic programming on ints: a knapsack, a common subsequence and ways to give change."""

MODULUS = 1_000_000_007


def knapsack(items, capacity):
    best = [0] * (capacity + 1)
    for weight, value in items:
        for room in range(capacity, weight - 1, -1):
            best[room] = max(best[room], best[room - weight] + value)
    return best[capacity]


def common_length(first, second):
    table = [[0] * (len(second) + 1) for _ in range(len(first) + 1)]
    for i in range(1, len(first) + 1):
        for j in range(1, len(second) + 1):
            if first[i - 1] == second[j - 1]:
                table[i][j] = table[i - 1][j - 1] + 1
            else:
                table[i][j] = max(table[i - 1][j], table[i][j - 1])
    return table[-1][-1]


def ways_to_pay(amount, coins):
    ways = [1] + [0] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] = (ways[total] + ways[total - coin]) % MODULUS
    return ways[amount]


def main():
    items = [(i * 17 % 43 + 3, i * 29 % 71 + 5) for i in range(100)]
    first = [i * i % 11 for i in range(300)]
    second = [i * 7 % 13 for i in range(300)]
    coins = [1, 2, 5, 10, 20, 50, 100, 200]
    return f"{knapsack(items, 1000)} {common_length(first, second)} {ways_to_pay(10_000, coins)}"
