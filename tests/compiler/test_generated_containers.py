"""Generated runs of dict, set and list operations on keys that are equal across types, compared with CPython."""

import re

from tests.compiler.generated_cases import agree_both_ways, attempted
from tests.compiler.text_cases import seeded

_SETUP = """
class Whole(int): pass
class Real(float): pass
class Text(str): pass
class Pair(tuple): pass
class Table(dict): pass
class Bag(set): pass
class Items(list): pass
class Like:
    def __init__(self, value):
        self.value = value
    def __eq__(self, other):
        return self.value == other
    def __hash__(self):
        return hash(self.value)
    def __repr__(self):
        return f"Like({self.value!r})"
NAN = float("nan")
"""
_EQUAL_KEYS = [
    ["1", "1.0", "True", "Whole(1)", "Real(1)", "Like(1)"],
    ["0", "0.0", "-0.0", "False", "Whole(0)"],
    ["-1", "-1.0", "-2", "Like(-1)", "Like(-2)"],
    ["2**53", "2.0**53", "2**53 + 1", "Whole(2**53)", "2**61", "2.0**61", "Like(2**53)"],
    ["'a'", "Text('a')", "Like('a')", "b'a'", "'1'", "''"],
    ["(1, 'a')", "(1.0, 'a')", "(True, Text('a'))", "Pair((1, 'a'))", "()", "((),)", "Like((1, 'a'))"],
    ["frozenset([1])", "frozenset([1.0])", "frozenset()", "frozenset([1, 2])", "frozenset([2, True])"],
    ["None", "NAN", "(NAN,)", "0.5", "Real(0.5)", "range(0)", "range(1, 1)", "Like(None)"],
]
# K is a key, V a value, N a position, and D, S and L a dict, a set and a list.
_DICT = """D[K] = V; D[K] = V; del D[K]; D[K] += 1; ?D[K]; ?D.get(K); ?D.get(K, V); ?K in D; ?D.pop(K); ?D.pop(K, V)
?D.setdefault(K, V); ?D.popitem(); D.update(D); D.update([(K, V), (K, V)], a=V); D |= D; ?D | D; ?D == D; ?D != D
D = D.copy(); D = dict(D); D = {**D, K: V, **D}; D = dict.fromkeys(L, V); D = {k: V for k in L}; D.clear(); ?len(D)
?list(reversed(D)); ?list(D.values()); ?(K, V) in D.items(); ?D.keys() == D.keys(); ?D.items() <= D.items(); D[[]] = V
?len(D.keys() & S); ?len(D.keys() | L); ?len(D.keys() - S); ?len(D.items() ^ D.items()); ?D.keys().isdisjoint(L)"""
_SET = """S.add(K); S.add(K); S.discard(K); S.remove(K); ?K in S; ?{1} in S; ?S | S; ?S & S; ?S - S; ?S ^ S; S |= S
S &= S; S -= S; S ^= S; ?S <= S; ?S < S; ?S == S; ?S > S; S.update(L, D); ?S.union(L); ?S.intersection(L); S = set(L)
?S.difference(L, S); ?S.symmetric_difference(L); S.difference_update(L); S.intersection_update(S); ?S.issubset(L)
?S.issuperset(L); ?S.isdisjoint(S); S = S.copy(); S.clear(); ?frozenset(S) == S; ?S | L; S = {k for k in D}"""
_LIST = """L.append(K); L.append(K); L.extend(L); L.extend(D); L.insert(N, K); ?L.pop(); ?L.pop(0); ?L.pop(N)
L.remove(K); ?L.index(K); ?L.index(K, N, N); ?L.count(K); ?K in L; L.reverse(); L += (K,); L *= N; ?L + L; ?L == L
?L < L; ?sorted(L); ?max(L); L.sort(key=shown, reverse=True); L[N] = K; del L[N]; L = L.copy(); L = list(D)"""
_OPERATIONS = re.split(r"; |\n", f"{_DICT}\n{_SET}\n{_LIST}")


def _case(random):
    keys = [key for family in random.sample(_EQUAL_KEYS, 2) for key in family]
    choices = {"K": keys, "V": "1234", "N": ["0", "1", "2", "-1", "-3"], "D": "de", "S": "st", "L": "lm"}

    def filled(template):
        return re.sub(r"\b[KVNDSL]\b", lambda match: random.choice(choices[match[0]]), template)

    lines = [
        filled("d, e = {K: V, K: V, K: V}, " + random.choice(["{}", "{K: V}", "Table({K: V})"])),
        filled("s, t = set([K, K, K]), " + random.choice(["set()", "frozenset([K, K])", "Bag([K])"])),
        filled("l, m = [K, K, K], " + random.choice(["[]", "[K, K]", "Items([K])"])),
    ]
    for operation in map(filled, random.choices(_OPERATIONS, k=12)):
        lines.append(attempted(f"print(shown({operation[1:]}))" if operation[0] == "?" else operation))
    return "\n".join([*lines, "return d, e, s, t, l, m"])


@seeded
def test_operations_on_equal_keys(python, random):
    agree_both_ways(python, [_case(random) for _ in range(40)], _SETUP)
