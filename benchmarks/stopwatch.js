// node stopwatch.js FILE: runs a script, or a .mjs module with its imports, in a fresh V8 context.
// The program prints one line when it has loaded and one with its result. This reports the time between the two.
// A script that prints just one line is timed from before it is parsed.
"use strict";
const fs = require("fs");
const path = require("path");
const vm = require("vm");

const file = path.resolve(process.argv[2]);
const marks = [];

// An ordinary global object, where Node has it. The default one makes every global name slow to reach.
const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {});
context.console = { log: (text) => marks.push({ at: performance.now(), text }), error: console.error };

async function runModule() {
  const modules = new Map();
  const load = (name) => {
    const source = () => fs.readFileSync(path.resolve(path.dirname(file), name), "utf8");
    if (!modules.has(name)) modules.set(name, new vm.SourceTextModule(source(), { context, identifier: name }));
    return modules.get(name);
  };
  const main = load(file);
  await main.link(load);
  await main.evaluate();
}

async function runScript() {
  const source = fs.readFileSync(file, "utf8");
  marks.push({ at: performance.now() });
  vm.runInContext(source, context, { filename: file, displayErrors: false });
}

(file.endsWith(".mjs") ? runModule() : runScript()).then(
  () => {
    const [start, end] = marks.slice(-2);
    console.log(JSON.stringify({ milliseconds: end.at - start.at, result: end.text }));
  },
  (error) => {
    console.error(error?.stack ?? String(error));
    process.exitCode = 1;
  },
);
