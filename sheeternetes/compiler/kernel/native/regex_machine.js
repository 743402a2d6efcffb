// A backtracking matcher with CPython's rules. runtime_py/stdlib/re/_steps.py writes its programs and describes them.

function machineProgram({ engine, survey }) {
  const variant = +survey.isAscii;
  if (engine.programs[variant] === undefined) {
    const link = (step) => (step[0] === "test" ? ["test", new RegExp(step[1 + variant], "yu")] : step);
    engine.programs[variant] = engine.steps().map(link);
  }
  return engine.programs[variant];
}

// The registers, with the end of the match in the second, or null.
function runMachine(scan, start, leastEnd) {
  const registers = [-1, -1];
  for (let i = 0; i < scan.engine.groups; i++) registers.push(-1, -1);
  const machine = { program: machineProgram(scan), text: scan.text, registers, trail: [] };
  registers[1] = runSteps(machine, 0, start, leastEnd);
  return registers[1] < 0 ? null : registers;
}

// The trail holds pairs: a step and a position to go back to, or the complement of a register and its earlier value.
function setRegister({ registers, trail }, register, value) {
  trail.push(~register, registers[register]);
  registers[register] = value;
}

// Drops the ways back above `base`, and keeps what undoes the registers.
function commitTrail(trail, base) {
  let kept = base;
  for (let i = base; i < trail.length; i += 2) {
    if (trail[i] < 0) {
      trail[kept++] = trail[i];
      trail[kept++] = trail[i + 1];
    }
  }
  trail.length = kept;
}

// Runs to the next "done", and gives the position there, or -1.
function runSteps(machine, next, at, leastEnd) {
  const { program, text, registers, trail } = machine;
  const base = trail.length;
  for (;;) {
    const step = program[next++];
    const operand = step[1];
    switch (step[0]) {
      case "test":
        operand.lastIndex = at;
        at = operand.test(text) ? operand.lastIndex : -1;
        break;
      case "loop": {
        const count = registers[operand];
        if (count < step[2]) {
          setRegister(machine, operand, count + 1);
          next++;
        } else if (count >= step[3] || at === registers[operand + 1]) next = step[5];
        else if (step[4]) {
          trail.push(next, at);
          next = step[5];
        } else trail.push(step[5], at);
        break;
      }
      case "again":
        setRegister(machine, operand, registers[operand] + 1);
        setRegister(machine, operand + 1, at);
        break;
      case "jump":
        next = operand;
        break;
      case "fork":
        trail.push(operand, at);
        break;
      case "enter":
        setRegister(machine, operand, 0);
        setRegister(machine, operand + 1, -1);
        break;
      case "mark":
        setRegister(machine, operand, at);
        if (operand & 1) setRegister(machine, 0, operand >> 1);
        break;
      case "if":
        if (registers[operand + 1] < 0) next = step[2];
        break;
      case "same":
        if (registers[operand + 1] < 0) at = -1;
        else at = afterCopy(text, at, text.slice(registers[operand], registers[operand + 1]), step[2], step[3]);
        break;
      case "atomic":
        at = runSteps(machine, next, at, 0);
        next = operand;
        break;
      case "look": {
        const from = beforeCodePoints(text, at, operand);
        if ((from >= 0 && runSteps(machine, next, from, 0) >= 0) === step[2]) at = -1;
        next = step[3];
        break;
      }
      default:
        if (at >= leastEnd) {
          commitTrail(trail, base);
          return at;
        }
        at = -1;
    }
    while (at < 0) {
      if (trail.length === base) return -1;
      const value = trail.pop();
      next = trail.pop();
      if (next < 0) registers[~next] = value;
      else at = value;
    }
  }
}

function beforeCodePoints(text, at, count) {
  for (; count > 0 && at >= 0; count--) at -= text.codePointAt(at - 2) > 0xffff ? 2 : 1;
  return at;
}

// The end of a copy of `group` at `at`, or -1.
function afterCopy(text, at, group, ignoresCase, onlyAscii) {
  for (const wanted of group) {
    const found = text.slice(at, (at = afterCodePoint(text, at)));
    const folds = ignoresCase && found !== "" && !(onlyAscii && (found > "\x7f" || wanted > "\x7f"));
    if (found !== wanted && !(folds && simpleLower(found) === simpleLower(wanted))) return -1;
  }
  return at;
}
