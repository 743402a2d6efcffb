import io
import sys
from bisect import bisect_left
from collections import defaultdict, deque
from functools import lru_cache
from heapq import heappop, heappush
from math import comb, gcd, inf, isqrt
from queue import PriorityQueue

input = io.StringIO("""6 8
1 2 7
1 3 9
1 6 14
2 3 10
2 4 15
3 4 11
3 6 2
4 5 6
3 1 4 1 5 9 2 6 5 3 5 8 9 7 9
S..#.
.#...
...#E
""").readline
MOD = 998244353
ints = lambda: map(int, input().split())


class DSU:
    __slots__ = "p",

    def __init__(self, n):
        self.p = [-1] * n

    def find(self, x):
        while self.p[x] >= 0:
            x = self.p[x]
        return x

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a == b: return False
        if self.p[a] > self.p[b]: a, b = b, a
        self.p[a] += self.p[b]
        self.p[b] = a
        return True


def solve():
    n, m = ints()
    g = defaultdict(list)
    edges = PriorityQueue()
    for _ in range(m):
        u, v, w = ints()
        g[u].append((v, w)); g[v].append((u, w))
        edges.put((w, u, v))
    dist = [inf] * (n + 1)
    h = [(0, 1)]
    while h:
        d, u = heappop(h)
        if d >= dist[u]: continue
        dist[u] = d
        for v, w in g[u]: heappush(h, (d + w, v))
    print(*dist)
    dsu, total = DSU(n + 1), 0
    while not edges.empty():
        w, u, v = edges.get()
        total += w * dsu.union(u, v)
    print(total)

    a = list(ints())
    tails, bit, inv = [], [0] * 11, 0
    for k, x in enumerate(a):
        i = bisect_left(tails, x)
        tails[i:i + 1] = [x]
        inv += k
        j = x
        while j: inv -= bit[j]; j &= j - 1
        while x < 11: bit[x] += 1; x += x & -x
    print(len(tails), inv)

    grid = {complex(r, c): ch for r in range(3) for c, ch in enumerate(input().rstrip())}
    q, seen = deque([0j]), {0: 0}
    while grid[z := q.popleft()] != "E":
        for dz in 1, -1, 1j, -1j:
            if grid.get(z + dz, "#") != "#" and z + dz not in seen:
                seen[z + dz] = seen[z] + 1
                q.append(z + dz)
    print(z, seen[z])

    @lru_cache(maxsize=None)
    def tour(mask, last):
        if mask == (1 << 6) - 1: return 0
        return min(abs(a[last] - a[i]) * (i + 1) + tour(mask | 1 << i, i) for i in range(6) if not mask >> i & 1)
    print(tour(1, 0), tour.cache_info())

    fact = [1]
    for i in range(1, 501): fact.append(fact[-1] * i % MOD)
    print(fact[500] * pow(fact[200] * fact[300], MOD - 2, MOD) % MOD == comb(500, 200) % MOD)
    reach = 1
    for x in a: reach |= reach << x
    print(reach.bit_length(), bin(reach).count("1"), isqrt(10**18 - 1), gcd(2**64, 6**30))
    sys.stdout.write("\n".join(f"Case #{i}: {x / 7:.9f}" for i, x in enumerate(a[:2], 1)) + "\n")


solve()
