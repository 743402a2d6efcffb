// Runs executions for v8.py, one after another, each in a new context. All I/O blocks, as it does in Apps Script.
'use strict';
const fs = require('fs');
const vm = require('vm');

const chunk = Buffer.allocUnsafe(1 << 16);
const scripts = [];

// The two sides take turns, so a line always ends where a read does.
function receive() {
  const parts = [];
  for (;;) {
    const size = fs.readSync(0, chunk, 0, chunk.length, null);
    if (size === 0) process.exit(0);
    parts.push(chunk.latin1Slice(0, size));
    if (chunk[size - 1] === 10) return parts.join('');
  }
}

function send(line) {
  const bytes = Buffer.from(line + '\n');
  for (let sent = 0; sent < bytes.length; ) sent += fs.writeSync(1, bytes, sent);
}

const padding = new Array(8192).fill(0);

// A stack overflow between a message and its reply would leave the two sides out of step.
function stackHasRoom() {
  try {
    Reflect.apply(Boolean, null, padding);
    return true;
  } catch {
    return false;
  }
}

function execute(files) {
  for (const file of files) if ('source' in file) scripts[file.slot] = file;
  const compile = ({ slot }) => {
    const file = scripts[slot];
    return (file.compiled ??= new vm.Script(file.source, { filename: file.name }));
  };
  // An ordinary global object, where Node has it, makes global names many times faster to reach.
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {}, { microtaskMode: 'afterEvaluate' });
  const run = (script) => script.runInContext(context, { displayErrors: false });
  const Overflow = vm.runInContext('RangeError', context);
  const bridge = run(compile(files[0]))((message) => {
    if (!stackHasRoom()) throw new Overflow('Maximum call stack size exceeded');
    send(message);
    return receive();
  });
  try {
    files.slice(1).map(compile).forEach(run);
    bridge('invoke');
    vm.runInContext('', context); // runs the microtasks
  } catch (error) {
    bridge('failed', error);
  }
}

for (;;) {
  execute(JSON.parse(receive()));
  send('');
}
