"""The kernel's shortcuts for long strings and lists change no result."""

import pytest
from hypothesis import given
from hypothesis import strategies as st


@pytest.mark.parametrize(
    "first_wide_character",
    [
        '"😀"',
        "chr(0x1F600)",
        r'b"\xf0\x9f\x98\x80".decode()',
        r'bytes([0x3D, 0xD8, 0, 0xDE]).decode("utf-16-le")',
        r'str(b"\xf0\x9f\x98\x80", "utf-8")',
        '"%c" % 0x1F600',
        'format(0x1F600, "c")',
        '"a".translate({97: 0x1F600})',
        """json.loads(f'"{chr(92)}ud83d{chr(92)}ude00"')""",
        """list(json.loads(f'{{"{chr(92)}ud83d{chr(92)}ude00": 1}}'))[0]""",
        'urllib.parse.unquote("%F0%9F%98%80")',
    ],
)
def test_every_way_for_a_wide_character_to_enter_is_noticed(python, first_wide_character):
    python.agrees(f"""
        import json, urllib.parse
        for repeats in (1, 200):
            text = ("ab" + {first_wide_character}) * repeats
            print(len(text), ord(text[-1]), len(list(text)), ascii(text[1:4]))
    """)


QUEUE_USES = [
    "queue[0]",
    "queue[-1]",
    "len(queue)",
    "queue.append(-1)",
    "queue.extend([1, 2])",
    "queue.pop()",
    "queue.insert(1, 7)",
    "queue.clear() or queue.extend(range(6000))",
    "queue.__setitem__(3, 9)",
    "[x for x in queue][:2]",
    "sum(queue)",
    "queue[2:5]",
    "([0] + queue)[:3]",
    "queue == list(queue)",
    "queue.reverse()",
    "queue.sort()",
    "tuple(queue)[1]",
    "store(queue)",
    "type(queue)",
    "len(repr(queue))",
]


@given(st.permutations(QUEUE_USES))
def test_a_list_used_as_a_queue_is_still_a_list(python, uses):
    steps = "".join(f"print(drain(), {use}, len(queue), drain(), queue[0], queue[-1])\n" for use in uses)
    python.agrees(
        "queue = list(range(6000))\n"
        "def drain():\n    return sum(queue.append(queue.pop(0)) or queue.pop(0) for _ in range(35))\n"
        "def store(items):\n    for index in range(3):\n        items[index] = items[index + 1]\n"
        f"{steps}print([queue.pop(0) for _ in range(len(queue))][-3:], queue)"
    )


def test_a_string_that_changes_on_every_pass_is_measured_and_read_at_its_ends(python):
    python.agrees("""
        text, lengths = "", []
        for step in range(400):
            text += "a😀b"[step % 3] * (step % 4)
            other = text[::-1]
            lengths += [len(text), len(other) if step % 5 else len(text), ord((text or " ")[-1])]
        while text:
            lengths.append(ord(text[0]))
            text = text[len(lengths) % 4 :]
        print(lengths)
    """)
