exports.handle = function (event, env) {
  if (event.type === "webhook") {
    env.table("votes", ["user", "choice"]).append({ user: event.json.user, choice: event.parameter.choice });
    env.state.update(function (state) {
      state.votes = (state.votes || 0) + 1;
    });
    if (event.json.crash) throw new Error("asked to");
    return null;
  }
  if (event.type === "schedule") {
    env.state.set("slot", new Date(event.slot).toISOString());
    env.sleepUntil(event.slot + 3600000);
    return null;
  }
  return { unknown: event.fn, args: event.args };
};

exports.report = function (event, env) {
  var votes = env.table("votes", ["user", "choice"]);
  env.log("rows:", votes.count(), { greeting: env.vars.GREETING }, env.secrets.TOKEN);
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
