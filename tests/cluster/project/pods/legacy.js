exports.handle = function (event, env) {
  const state = env.state.get();
  if (event.type === "webhook") {
    env.table("votes", ["user", "choice"]).append({ user: event.json.user, choice: event.parameter.choice });
    env.once("vote " + event.json.user, () => {
      if (event.json.notify) UrlFetchApp.fetch("https://api.example.test/send");
      state.votes = (state.votes || 0) + 1;
    });
    if (event.json.crash && !env.vars.FIXED) throw new Error("asked to");
    return null;
  }
  if (event.type === "schedule") {
    env.state.update((old) => Object.assign({}, old, { slot: event.slot }));
    env.sleepUntil(Date.parse(event.slot) + 3600000);
    return null;
  }
  return { unknown: event.fn, args: event.args };
};

exports.report = function (event, env) {
  var votes = env.table("votes", ["user", "choice"]);
  console.log("rows:", votes.count(), { greeting: env.vars.GREETING }, env.secrets.TOKEN);
  env.volumes.data.writeJSON("report.json", { city: "Москва" });
  return {
    users: votes.rows().map(function (row) { return row.user + ":" + row.choice; }),
    state: env.state.get(),
    file: env.volumes.data.readJSON("report.json"),
    first: env.once("first", function () { return event.args[0]; }),
  };
};

exports.globals = function () {
  return [typeof PropertiesService, typeof SHEETERNETES];
};
