// Standard output and standard error.

const unfinishedLines = ["", ""];

function logLines(stream, text) {
  const lines = unfinishedLines[stream] + text;
  const end = lines.lastIndexOf("\n");
  unfinishedLines[stream] = lines.slice(end + 1);
  if (end >= 0) console[stream ? "error" : "log"](lines.slice(0, end));
}

// The writers that replace the console, if any.
let outputs = null;

// def kernel.write(stream, text, /)
function writeOutput(stream, text) {
  if (outputs) outputs[stream](text);
  else logLines(stream, text);
  return null;
}

function flushOutput() {
  unfinishedLines.forEach((text, stream) => text && logLines(stream, "\n"));
}

// def host.redirect_print(write, /)
function redirectPrint(write) {
  outputs = write && [write, write];
  return null;
}

// What `sys.stdout` is now. The sys module sets it, so that `print` follows a redirection.
let currentStdout = null;

// def kernel.follow_stdout(current, /)
function followStdout(current) {
  currentStdout = current;
  return null;
}

// def print(*values, sep=..., end=..., file=..., flush=...)
function print(values, sep = null, end = null, file = null) {
  const between = sep === null ? " " : asStr(sep);
  const last = end === null ? "\n" : asStr(end);
  const stream = file === null && currentStdout ? currentStdout() : file;
  if (stream === null) return writeOutput(0, values.map((value) => str(value)).join(between) + last);
  const write = getAttribute(stream, "$write");
  values.forEach((value, i) => (i && write(between), write(str(value))));
  write(last);
  return null;
}
