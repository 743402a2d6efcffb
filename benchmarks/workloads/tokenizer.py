"""Read formulas one character at a time."""

KEYWORDS = {"if", "then", "else", "and", "or"}


def tokenize(text):
    tokens = []
    position = 0
    while position < len(text):
        char = text[position]
        if char.isspace():
            position += 1
        elif char.isdigit():
            start = position
            while position < len(text) and text[position].isdigit():
                position += 1
            tokens.append(("number", int(text[start:position])))
        elif char.isalpha():
            word = ""
            while position < len(text) and (text[position].isalnum() or text[position] == "_"):
                word += text[position]
                position += 1
            tokens.append(("keyword" if word in KEYWORDS else "name", word))
        elif char in "+-*/()<>=":
            tokens.append(("operator", char))
            position += 1
        else:
            raise ValueError(f"unexpected {char} at {position}")
    return tokens


def main():
    lines = [f"if price_{i} > {i * 31} and stock < 12 then (total + {i}) * rate else total / 2" for i in range(1500)]
    counts = {"number": 0, "keyword": 0, "name": 0, "operator": 0}
    total = 0
    for kind, value in tokenize("\n".join(lines)):
        counts[kind] += 1
        if kind == "number":
            total += value
    return " ".join([str(count) for count in counts.values()]) + f" {total}"
