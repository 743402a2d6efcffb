// Python tracebacks from the engine's stack traces, through the table that the linker embeds.

// { anchor: an Error made on line 1, tag: the name of every compiled function, files, rows }.
let lineTable = null;

function setLineTable(anchor, tag, files, rows) {
  Error.stackTraceLimit = 200;
  lineTable = { anchor, tag, files, rows };
}

function lineOfFrame(frame) {
  const position = /:(\d+)(:\d+)?\)?$/.exec(frame);
  return position ? Number(position[1]) : NaN;
}

// One row for each line of the script: "file index:function:line", less the leading parts that have not changed.
function locate(index) {
  const rows = lineTable.rows.split(",");
  if (!rows[index]) return undefined;
  const place = [];
  for (let i = index; place.length < 3; i--) place.push(...rows[i].split(":").reverse().slice(place.length));
  return `  File "${lineTable.files[place[2]]}", line ${place[0]}, in ${place[1]}\n`;
}

// Outermost first. The anchor makes this independent of what wraps the script, such as `new Function`.
function pythonFrames(error) {
  const framesOf = (source) =>
    String(source.stack)
      .split("\n")
      .filter((frame) => /^\s*at /.test(frame));
  const first = lineOfFrame(framesOf(lineTable.anchor)[0]);
  const ours = framesOf(error).filter((frame) => frame.split(" (")[0].split(/[ .]/).includes(lineTable.tag));
  return ours
    .map((frame) => locate(lineOfFrame(frame) - first))
    .filter(Boolean)
    .reverse();
}

// As in Python, a traceback starts at the frame that handles the exception: the last that `handler` also has.
function formatFrames(origin, handler = new Error()) {
  const frames = pythonFrames(origin);
  const current = pythonFrames(handler);
  let shared = 0;
  while (shared < frames.length - 1 && frames[shared] === current[shared]) shared++;
  let text = "";
  let repeats = 0;
  frames.slice(shared).forEach((frame, i, shown) => {
    repeats = frame === shown[i - 1] ? repeats + 1 : 0;
    if (repeats < 3) text += frame;
    else if (frame !== shown[i + 1]) text += `  [Previous line repeated ${repeats - 2} more times]\n`;
  });
  return "Traceback (most recent call last):\n" + text;
}

function exceptionMessage(exception) {
  const message = unless(PyException, () => str(exception));
  return message === undefined ? "<exception str() failed>" : message;
}

// def kernel.format_exception_only(exception, /) -> str
function formatExceptionOnly(exception) {
  const message = exceptionMessage(exception);
  const name = fullName(exception.cls).replace(/^__main__\./, "");
  return [message ? `${name}: ${message}` : name, ...(exception.$__notes__ || [])].join("\n") + "\n";
}

// def kernel.format_exception(exception, /) -> str
function formatException(exception, seen = [], handler) {
  const cause = exception.$__cause__;
  const earlier = cause || (exception.$__suppress_context__ ? null : exception.$__context__);
  let text = "";
  if (earlier && !seen.includes(earlier)) {
    const link = cause
      ? "The above exception was the direct cause of the following exception"
      : "During handling of the above exception, another exception occurred";
    text = `${formatException(earlier, [...seen, exception], exception.origin)}\n${link}:\n\n`;
  }
  return text + (exception.origin ? formatFrames(exception.origin, handler) : "") + formatExceptionOnly(exception);
}

// def kernel.current_exception()
function currentException() {
  return handling && handling.exception;
}

// The Python exception behind each Error that this program has thrown into JavaScript.
const escapedExceptions = new WeakMap();

// What JavaScript sees of a failure in Python.
function escapedError(thrown) {
  try {
    const exception = pythonException(stoppedBy || thrown);
    const error = new Error(exceptionMessage(exception));
    escapedExceptions.set(error, exception);
    return Object.assign(error, { name: typeName(exception), traceback: formatException(exception) });
  } catch (stop) {
    stoppedBy = null;
    const traceback = `${formatFrames(stop)}Unsupported: ${stop.message}\n`;
    return Object.assign(new Error(stop.message), { name: "Unsupported", traceback });
  }
}
