const KEYWORDS = new Set(["if", "then", "else", "and", "or"]);

const isSpace = (char) => char === " " || char === "\n" || char === "\t" || char === "\r";
const isDigit = (char) => char >= "0" && char <= "9";
const isLetter = (char) => (char >= "a" && char <= "z") || (char >= "A" && char <= "Z");

function tokenize(text) {
  const tokens = [];
  let position = 0;
  while (position < text.length) {
    const char = text[position];
    if (isSpace(char)) {
      position++;
    } else if (isDigit(char)) {
      const start = position;
      while (position < text.length && isDigit(text[position])) position++;
      tokens.push({ kind: "number", value: Number(text.slice(start, position)) });
    } else if (isLetter(char)) {
      let word = "";
      while (position < text.length && (isLetter(text[position]) || isDigit(text[position]) || text[position] === "_")) {
        word += text[position++];
      }
      tokens.push({ kind: KEYWORDS.has(word) ? "keyword" : "name", value: word });
    } else if ("+-*/()<>=".includes(char)) {
      tokens.push({ kind: "operator", value: char });
      position++;
    } else {
      throw new Error(`unexpected ${char} at ${position}`);
    }
  }
  return tokens;
}

function main() {
  const lines = Array.from({ length: 1500 }, (_, i) => `if price_${i} > ${i * 31} and stock < 12 then (total + ${i}) * rate else total / 2`);
  const counts = { number: 0, keyword: 0, name: 0, operator: 0 };
  let total = 0;
  for (const { kind, value } of tokenize(lines.join("\n"))) {
    counts[kind]++;
    if (kind === "number") total += value;
  }
  return `${Object.values(counts).join(" ")} ${total}`;
}
