// The methods that CPython compiles from text for a dataclass or a named tuple.

// def kernel.field_reader(names, /)
function fieldReader(names) {
  const keys = names.map(attributeKey);
  return (target) => {
    const values = [];
    for (let i = 0; i < keys.length; i++) values.push(getAttribute(target, keys[i]));
    return new Tuple(values);
  };
}

// def kernel.record_comparison(names, decide, when_equal, /)
function recordComparison(names, decide, whenEqual) {
  const keys = names.map(attributeKey);
  return (self, other) => {
    if (other === null || other.cls !== self.cls) return NotImplemented;
    for (let i = 0; i < keys.length; i++) {
      const ours = getAttribute(self, keys[i]);
      const theirs = getAttribute(other, keys[i]);
      if (!sameOrEqual(ours, theirs)) return decide(ours, theirs);
    }
    return whenEqual;
  };
}

// def kernel.record_init(signature, fields, frozen, finish, /)
function recordInit(signature, fields, frozen, finish) {
  const init = define(function (...args) {
    if (args.length > positional || args.length < required) failArity(init, args[positional]);
    if (names.length > positional) {
      args.length = positional;
      args.push(...keywordSlots(this, init));
    }
    const self = args[0];
    const direct = frozen || self.m$__setattr__ === objectSetAttribute;
    const passed = [];
    for (let i = 0; i < steps.length; i++) {
      const { key, position, make, stored } = steps[i];
      let value = position > 0 && position < args.length ? args[position] : undefined;
      if (value === undefined) value = make();
      if (!stored) passed.push(value);
      else if (direct) self[key] = value;
      else setAttribute(self, key, value);
    }
    if (finish !== null) finish(self, ...passed);
    return null;
  }, signature);
  const { names, optional, positional } = parametersOf(init);
  const required = optional.lastIndexOf(false, positional - 1) + 1;
  const steps = fields.map(({ items: [name, make, stored] }) => ({
    key: "$" + name,
    position: names.indexOf(name),
    make,
    stored,
  }));
  return init;
}

// def kernel.tuple_new(signature, defaults, /)
function tupleNew(signature, defaults) {
  const create = define((cls, ...items) => {
    if (items.length > count || items.length < required) failArity(create, items[count]);
    for (let i = required; i < count; i++) if (items[i] === undefined) items[i] = defaults.items[i - required];
    const self = cls.prototype.m$__call__ ? callableInstance(cls) : new cls.Instance();
    self.items = items;
    return self;
  }, signature);
  const count = parametersOf(create).positional - 1;
  const required = count - defaults.items.length;
  return create;
}

// def kernel.tuple_item(index, /)
function tupleItem(index) {
  return (self) => self.items[index];
}
