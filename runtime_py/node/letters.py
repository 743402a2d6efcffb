"""Dead letters: webhook deliveries that were set aside, as rows of the journal `deadletter`.

A letter is masked, with a note of which secret stood where, so that a replay delivers what was sent.
A later row closes it.
"""

import json
from typing import Any

from runtime_py.gas import clock
from runtime_py.node.mask import Mask
from runtime_py.store.errors import NotFound
from runtime_py.store.ledger import Change, Ledger

JOURNAL = "deadletter"

# How much of each long field one row takes. A character takes up to twelve as JSON, and the whole must fit a cell.
_SHARES = {"body": 3_000, "query": 500, "gaps": 1_500}
_SHARE_OF_A_PLAIN_BODY = 18_000

Letter = dict[str, Any]


def set_aside(change: Change, mask: Mask, letter: Letter) -> None:
    """`letter` has id, error, content_type, query and body."""
    body, body_gaps = mask.take_out(letter["body"])
    query, query_gaps = mask.take_out(letter["query"])
    fields = {"body": body, "query": query, "gaps": json.dumps([body_gaps, query_gaps], separators=(",", ":"))}
    shares = {**_SHARES, "body": _SHARE_OF_A_PLAIN_BODY} if body.isascii() and body.isprintable() else _SHARES
    count = max([-(-len(fields[name]) // share) for name, share in shares.items()])
    rows: list[Letter] = [
        {
            "id": letter["id"],
            "part": number + 1,
            "parts": count,
            **{name: fields[name][number * share : (number + 1) * share] for name, share in shares.items()},
        }
        for number in range(count)
    ]
    rows[0]["ts"] = clock.rfc3339(clock.now())
    rows[0]["error"] = letter["error"][:150]
    rows[0]["content_type"] = mask.text(letter["content_type"])[:100]
    change.rows.setdefault(JOURNAL, []).extend([json.dumps(row) for row in rows])


def close(change: Change, letter_id: str, how: str) -> Change:
    row = {"id": letter_id, "ts": clock.rfc3339(clock.now()), "closed": how}
    change.rows.setdefault(JOURNAL, []).append(json.dumps(row))
    return change


def read_letters(ledger: Ledger) -> dict[str, Letter]:
    """By id, oldest first, and still masked. `closed` is "" for one that waits."""
    letters: dict[str, Letter] = {}
    for entry in ledger.journal(JOURNAL).entries():
        row = json.loads(entry.text)
        if not isinstance(row.get("id"), str):
            continue  # The pod's own: it may use a journal of this name.
        letter = letters.get(row["id"])
        if letter is not None and "closed" in row:
            letter["closed"] = row["closed"]
        elif letter is not None and "gaps" in row:
            letter.update({name: letter[name] + row[name] for name in _SHARES})
        elif "gaps" in row:
            letters[row["id"]] = {**row, "closed": ""}
    return letters


def find_letter(ledger: Ledger, letter_id: str) -> Letter:
    letter = read_letters(ledger).get(letter_id)
    if letter is None:
        raise NotFound(f"no such dead letter {letter_id[:60]}")
    return letter


def unmasked(letter: Letter, mask: Mask) -> tuple[str, str]:
    """The body and the query."""
    body_gaps, query_gaps = json.loads(letter["gaps"])
    return mask.put_back(letter["body"], body_gaps), mask.put_back(letter["query"], query_gaps)
