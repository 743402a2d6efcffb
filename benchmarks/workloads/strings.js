const METHODS = ["get", "post", "put", "delete"];
const SECTIONS = ["orders", "users", "carts", "search", "help"];

function makeLog(count) {
  const lines = [];
  for (let i = 0; i < count; i++) {
    const path = `/api/${SECTIONS[i % 5]}/${(i * 37) % 1000}`;
    lines.push(`  10.0.${i % 7}.${i % 251} | ${METHODS[i % 4]} ${path} | ${200 + (i % 3) * 100} | ${(i * 13) % 900}ms `);
  }
  return lines.join("\n");
}

function capitalize(word) {
  return word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();
}

function describe(line) {
  const [address, request, status, took] = line.split("|").map((field) => field.trim());
  const [method, path] = request.split(" ");
  const section = capitalize(path.split("/")[2]);
  const millis = Number(took.replace("ms", ""));
  const verdict = status.startsWith("2") ? "ok" : "failed";
  const subnet = address.split(".").slice(0, 3).join(".");
  return `${method.toUpperCase()} ${section} from ${subnet}.x: ${verdict} in ${millis} ms`;
}

function main() {
  const report = makeLog(4000).split("\n").map(describe);
  const failures = report.filter((line) => line.includes("failed"));
  const size = report.join("\n").length;
  return `${size} ${failures.length} ${report[report.length - 1].toLowerCase()}`;
}
