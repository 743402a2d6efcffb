// Puts Date on the emulator's clock and in the script's time zone, whatever the machine's are.

function installDates(ask, settings, unmodelled) {
  const Native = Date;
  const proto = Native.prototype;
  const now = settings.virtualClock ? () => ask('now') : Native.now;
  const offset = (ms, isWallTime) => (settings.utc || ms !== ms ? 0 : ask('offset', ms, isWallTime));
  const fromWallTime = (ms) => ms - offset(ms, true);
  const wallTime = (date) => new Native(date.getTime() + offset(date.getTime(), false));

  function parseDate(value) {
    const text = String(value).trim();
    const isIsoDay = /^(\d{4}|[+-]\d{6})(-\d\d){0,2}$/.test(text);
    if (isIsoDay || /\dZ$|\b(GMT|UTC?|[ECMP][SD]T)\b|:\d\d(\.\d+)? ?[+-]\d\d/i.test(text)) return Native.parse(text);
    return fromWallTime(Native.parse(text + (/\dT\d/.test(text) ? 'Z' : ' GMT')));
  }

  const Zoned = function Date(...parts) {
    if (!new.target) return new Native(now()).toString();
    let time = parts[0];
    if (parts.length === 0) time = now();
    else if (parts.length > 1) time = fromWallTime(Native.UTC(...parts));
    else if (typeof time === 'string') time = parseDate(time);
    return Reflect.construct(Native, [time], new.target);
  };
  Zoned.prototype = proto;
  define(proto, 'constructor', Zoned);
  define(globalThis, 'Date', Zoned);
  define(Zoned, 'now', now);
  define(Zoned, 'parse', parseDate);
  define(Zoned, 'UTC', Native.UTC);

  for (const field of ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes', 'Seconds', 'Milliseconds']) {
    define(proto, `get${field}`, function () {
      return wallTime(this)[`getUTC${field}`]();
    });
    if (field === 'Day') continue;
    define(proto, `set${field}`, function (...values) {
      return this.setTime(fromWallTime(wallTime(this)[`setUTC${field}`](...values)));
    });
  }
  define(proto, 'getYear', function () {
    return this.getFullYear() - 1900;
  });
  define(proto, 'getTimezoneOffset', function () {
    return (this.getTime() - wallTime(this).getTime()) / 60000;
  });

  function texts(date) {
    const [weekday, day, month, year, time] = wallTime(date).toUTCString().replace(',', '').split(' ');
    const east = Math.trunc(-date.getTimezoneOffset());
    const digits = String(Math.trunc(Math.abs(east) / 60) * 100 + (Math.abs(east) % 60)).padStart(4, '0');
    return [`${weekday} ${month} ${day} ${year}`, `${time} GMT${east < 0 ? '-' : '+'}${digits}`];
  }
  for (const [name, from, to] of [['toString', 0, 2], ['toDateString', 0, 1], ['toTimeString', 1, 2]]) {
    define(proto, name, function () {
      return isNaN(this.getTime()) ? 'Invalid Date' : texts(this).slice(from, to).join(' ');
    });
  }
  for (const name of ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString']) {
    define(proto, name, () => ask('call', unmodelled, name, []));
  }
}
