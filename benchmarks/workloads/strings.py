"""Split the lines of an access log, and format a report."""

METHODS = ["get", "post", "put", "delete"]
SECTIONS = ["orders", "users", "carts", "search", "help"]


def make_log(count):
    lines = []
    for i in range(count):
        path = f"/api/{SECTIONS[i % 5]}/{i * 37 % 1000}"
        lines.append(f"  10.0.{i % 7}.{i % 251} | {METHODS[i % 4]} {path} | {200 + i % 3 * 100} | {i * 13 % 900}ms ")
    return "\n".join(lines)


def describe(line):
    address, request, status, took = [field.strip() for field in line.split("|")]
    method, path = request.split(" ")
    section = path.split("/")[2].capitalize()
    millis = int(took.replace("ms", ""))
    verdict = "ok" if status.startswith("2") else "failed"
    subnet = ".".join(address.split(".")[:3])
    return f"{method.upper()} {section} from {subnet}.x: {verdict} in {millis} ms"


def main():
    report = [describe(line) for line in make_log(4000).split("\n")]
    failures = [line for line in report if "failed" in line]
    size = len("\n".join(report))
    return f"{size} {len(failures)} {report[-1].lower()}"
