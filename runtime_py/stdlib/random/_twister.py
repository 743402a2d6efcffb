"""Matsumoto and Nishimura's Mersenne Twister, MT19937."""

_SIZE = 624
_WORD = 0x100000000


class Twister:
    def __init__(self, words: list[int], position: int) -> None:
        self.words = words
        self.position = position

    def next_word(self) -> int:
        if self.position == _SIZE:
            self._twist()
        word = self.words[self.position]
        self.position += 1
        word ^= word >> 11
        word ^= (word & 0x1FFFFFF) << 7 & 0x9D2C5680
        word ^= (word & 0x1FFFF) << 15 & 0xEFC60000
        return word ^ word >> 18

    def _twist(self) -> None:
        words = self.words
        for index in range(_SIZE):
            joined = words[index] & 0x80000000 | words[(index + 1) % _SIZE] & 0x7FFFFFFF
            words[index] = words[(index + 397) % _SIZE] ^ joined >> 1 ^ joined % 2 * 0x9908B0DF
        self.position = 0


def seeded(seed: int) -> Twister:
    key = [seed >> shift & 0xFFFFFFFF for shift in range(0, seed.bit_length() or 1, 32)]
    words = [19650218]
    for index in range(1, _SIZE):
        words.append((_scramble(words[-1], 1812433253) + index) % _WORD)
    key_steps = max(_SIZE, len(key))
    for step in range(key_steps + _SIZE - 1):
        index = step % (_SIZE - 1) + 1
        if step < key_steps:
            mixed = (words[index] ^ _scramble(words[index - 1], 1664525)) + key[step % len(key)] + step % len(key)
        else:
            mixed = (words[index] ^ _scramble(words[index - 1], 1566083941)) - index
        words[index] = mixed % _WORD
        if index == _SIZE - 1:
            words[0] = words[index]
    words[0] = 0x80000000
    return Twister(words, _SIZE)


def _scramble(word: int, factor: int) -> int:
    word ^= word >> 30
    # Multiplying in halves stays below 2**53, where ints are fast.
    return (word // 65536 * factor % 65536 * 65536 + word % 65536 * factor) % _WORD
