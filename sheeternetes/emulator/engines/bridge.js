// Turns a bare engine into Apps Script. `host` takes a JSON message and returns the reply; host.py is its other end.

const ABSENT = [
  'host', 'atob', 'btoa', 'performance', 'queueMicrotask', 'DOMException', 'WebAssembly', 'InternalError',
  'SuppressedError', 'DisposableStack', 'AsyncDisposableStack', 'Iterator', 'Float16Array',
];
const TRAPS = [
  'get', 'set', 'has', 'ownKeys', 'getOwnPropertyDescriptor', 'defineProperty', 'deleteProperty', 'preventExtensions',
];
const { parse, stringify } = JSON;
const { isArray } = Array;
const { keys, defineProperty, getOwnPropertyNames } = Object;
const tagOf = Function.prototype.call.bind(Object.prototype.toString);
const globalEval = eval;

function define(object, name, value) {
  defineProperty(object, name, { value, writable: true, configurable: true });
}

function connect(host) {
  const idsByHandle = new Map();
  const handlesById = new Map();
  const methods = new Set();
  const unreadBytes = new WeakMap();

  function isFlat(array) {
    for (let i = 0; i < array.length; i++) {
      const item = array[i];
      if (typeof item === 'number' ? item - item !== 0 : typeof item !== 'string') return false;
    }
    return true;
  }

  // Python's JSON reader takes NaN and Infinity as they are.
  function encode(value) {
    if (typeof value === 'string') return stringify(value);
    if (typeof value === 'number' || typeof value === 'boolean') return '' + value;
    if (value === null || value === undefined) return 'null';
    if (unreadBytes.has(value)) return `{"bytes":${unreadBytes.get(value)}}`;
    if (isArray(value)) return isFlat(value) ? stringify(value) : `[${Array.from(value, encode).join()}]`;
    if (idsByHandle.has(value)) return `{"handle":${stringify(idsByHandle.get(value))}}`;
    const kind = tagOf(value).slice(8, -1);
    if (kind === 'Date') return `{"date":${value.getTime()}}`;
    if (kind !== 'Object') return `{"opaque":${stringify(kind)}}`;
    return `{"object":[${keys(value).map((key) => `[${stringify(key)},${encode(value[key])}]`).join()}]}`;
  }

  function revive(value) {
    if (typeof value !== 'object' || value === null) return value;
    if (isArray(value)) return value.map(revive);
    const tag = value['\0'];
    if (tag) return tag[0] === 'date' ? new Date(tag[1]) : (tag[0] === 'bytes' ? lazyBytes : handle)(tag[1], tag[2]);
    for (const key of keys(value)) value[key] = revive(value[key]);
    return value;
  }

  // An array that is fetched when anything but its length is used. Until then it goes back to Python by number.
  function lazyBytes(number, length) {
    const items = [];
    const traps = {};
    const proxy = new Proxy(items, traps);
    for (const trap of TRAPS) {
      traps[trap] = (...args) => {
        if (trap === 'get' && args[1] === 'length') return length;
        if (trap !== 'get' || (typeof args[1] === 'string' && /^\d/.test(args[1]))) {
          for (const byte of ask('bytes', number)) items.push(byte);
          unreadBytes.delete(proxy);
          for (const name of keys(traps)) delete traps[name];
        }
        return Reflect[trap](...args);
      };
    }
    unreadBytes.set(proxy, number);
    return proxy;
  }

  function ask(...message) {
    const [kind, value] = parse(host(encode(message)));
    if (kind === 'plain') return value;
    if (kind === 'tagged') return revive(value);
    const error = new Error(value);
    define(error, 'name', 'Exception');
    throw error;
  }

  function handle(id, className) {
    if (handlesById.has(id)) return handlesById.get(id);
    const proxy = new Proxy({}, {
      get(own, name) {
        if (typeof name !== 'string' || (name in own && name !== 'toString')) return own[name];
        if (!methods.has(`${className}.${name}`)) {
          const member = ask('member', proxy, name);
          if (member !== true) return member === null ? undefined : member;
          methods.add(`${className}.${name}`);
        }
        return (...args) => ask('call', proxy, name, args);
      },
    });
    idsByHandle.set(proxy, id);
    handlesById.set(id, proxy);
    return proxy;
  }

  function show(value) {
    if (!isArray(value) && (tagOf(value) !== '[object Object]' || idsByHandle.has(value))) return String(value);
    try {
      return stringify(value);
    } catch (circular) {
      return tagOf(value);
    }
  }

  function log(...values) {
    if (values.length > 1 && typeof values[0] === 'string') {
      const fill = (mark) => (mark === '%%' ? '%' : values.length > 1 ? show(values.splice(1, 1)[0]) : mark);
      values[0] = values[0].replace(/%[sdifjoO%]/g, fill);
    }
    ask('log', values.map(show).join(' '));
  }

  function report(thrown) {
    if (Object(thrown) !== thrown) return ask('threw', '', String(thrown), '', {});
    const text = (name) => (typeof thrown[name] === 'string' ? thrown[name] : '');
    const properties = Object.create(null);
    for (const name of getOwnPropertyNames(thrown)) {
      if (typeof thrown[name] === 'string' && !['name', 'message', 'stack'].includes(name)) {
        properties[name] = thrown[name];
      }
    }
    const message = 'message' in thrown ? text('message') : show(thrown);
    return ask('threw', text('name'), message, text('stack'), properties);
  }

  const settings = ask('start');
  for (const name of ABSENT) delete globalThis[name];
  for (const name of settings.services) define(globalThis, name, handle(name, name));
  define(globalThis, 'console', Object.assign(handle('console', 'console'), { log, info: log, warn: log, error: log }));
  Logger.log = (...values) => (log(...values), Logger);
  define(Object.getPrototypeOf(async () => {}), 'constructor', function AsyncFunction() {
    throw new EvalError('Code generation from strings disallowed for this context');
  });
  installDates(ask, settings, handle('Date', 'Date'));

  // QuickJS's binding hands Python only the text of an error from a file's top level, so note whose text it was.
  let lastDescribed;
  const describeError = Error.prototype.toString;
  define(Error.prototype, 'toString', function toString() {
    lastDescribed = this;
    return describeError.call(this);
  });

  const steps = {
    invoke() {
      const name = settings.entry;
      if (name === null) return;
      try {
        // A function held in a top-level let or const is no property of the global object.
        if (!/^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(name) || globalEval(`typeof ${name}`) !== 'function') {
          throw `Script function not found: ${name}`;
        }
        ask('returned', globalEval(name)(...ask('arguments')));
      } catch (thrown) {
        report(thrown);
      }
    },
    failed: report,
    failedWithText(json) {
      const text = parse(json);
      if (lastDescribed) {
        // The text is the description, a line feed and the stack. It stops at a NUL, and garbles a lone surrogate.
        const [intact] = `${describeError.call(lastDescribed)}\n`.split(/[\0\ud800-\udfff]/);
        if (text.startsWith(intact)) return report(lastDescribed);
      }
      const stackAt = text.search(/\n(undefined$| {4}at |$)|$/);
      const [, name = '', message] = /^(?:(SyntaxError|InternalError): )?([^]*)/.exec(text.slice(0, stackAt));
      return ask('threw', name, message, text.slice(stackAt + 1).replace(/^undefined$/, ''), {});
    },
  };
  return (step, value) => void steps[step](value);
}
