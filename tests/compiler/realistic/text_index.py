import heapq
import math
import re
import string
from collections import Counter, OrderedDict, defaultdict

DOCUMENTS = {
    "fox": "The quick brown fox jumps over the lazy dog. The dog doesn't care!",
    "café": "A naïve café owner serves crème brûlée; the fox prefers coffee ☕.",
    "news": "Dogs and foxes: 12 sightings in 2024, up 33.3% -- officials are jumping.",
}
STOP = frozenset("a and are in the up over".split())


class Trie(defaultdict):
    def __init__(self):
        super().__init__(Trie)
        self.is_word = False

    def add(self, word):
        for letter in word:
            self = self[letter]
        self.is_word = True

    def words(self, prefix=""):
        if self.is_word:
            yield prefix
        for letter, child in sorted(self.items()):
            yield from child.words(prefix + letter)


class Recent(OrderedDict):
    def __missing__(self, query):
        self[query] = result = search(query)
        while len(self) > 2:
            print("evicted", self.popitem(last=False)[0])
        return result


def tokens(text):
    words = (word.strip(string.punctuation).lower() for word in text.split())
    return [re.sub(r"(?<=\w{3})(ing|es|s)$", "", w) for w in words if w not in STOP and any(map(str.isalpha, w))]


def distance(a, b):
    row = list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        diagonal, row[0] = row[0], i
        for j, y in enumerate(b, 1):
            diagonal, row[j] = row[j], min(row[j] + 1, row[j - 1] + 1, diagonal + (x != y))
    return row[-1]


def search(query):
    scores = Counter()
    for term in tokens(query):
        term = min(index, key=lambda known: (distance(term, known), known))
        for name, count in index[term].items():
            scores[name] += count * math.log(1 + len(DOCUMENTS) / len(index[term]))
    return [(name, round(score, 3)) for name, score in scores.most_common()]


def huffman(text):
    heap = [[count, [letter, ""]] for letter, count in Counter(text).items()]
    heapq.heapify(heap)
    while len(heap) > 1:
        low, high = heapq.heappop(heap), heapq.heappop(heap)
        for bit, side in enumerate((low, high)):
            for pair in side[1:]:
                pair[1] = f"{bit}{pair[1]}"
        heapq.heappush(heap, [low[0] + high[0], *low[1:], *high[1:]])
    return dict(heap[0][1:])


index, trie, recent = defaultdict(Counter), Trie(), Recent()
for name, text in DOCUMENTS.items():
    for token in tokens(text):
        index[token][name] += 1
        trie.add(token)

for query in "foxes jumping", "cafe", "lazzy dogs", "cafe":
    print(f"{query!r:18}", recent[query])
print(list(trie["c"].words("c")), sorted(index["fox"].keys() & index["dog"].keys()), index["dog"])
print(re.sub(r"\b(fox|dog)(e?s)?\b", lambda m: f"*{m[0].upper()}*", DOCUMENTS["news"], flags=re.I))
print([(m.group(), m.span()) for m in re.finditer(r"\w*[^\x00-\x7f]\w*", DOCUMENTS["café"])])
print(re.split(r"(?<=[.!?])\s+", DOCUMENTS["fox"]), string.capwords(DOCUMENTS["café"])[:20], ascii(DOCUMENTS["café"][-9:]))

codes = huffman(DOCUMENTS["café"])
bits = "".join(map(codes.get, DOCUMENTS["café"]))
packed = int(bits, 2).to_bytes(-(-len(bits) // 8), "big")
print(heapq.nsmallest(3, codes.items(), key=lambda pair: len(pair[1])), packed.hex(" ", 4))
print(f"{len(packed) / len(DOCUMENTS['café'].encode()):.0%}")
