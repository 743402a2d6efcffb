"""Stores whatever it is sent. Its image is small, since the kill sweeps load it many times."""

from sheetpod import Pod

pod = Pod()


@pod.webhook(key=lambda request: request.json.get("id"))
def receive(ctx, request):
    body = request.json
    for journal, row in body.get("rows", []):
        ctx.journal(journal).append(row)
    if "add" in body:
        ctx.state["sum"] = ctx.state.get("sum", 0) + body["add"]
    ctx.state.update(body.get("state", {}))
    if "print" in body:
        print(body["print"])
    if body.get("save"):
        ctx.save()
        ctx.state["after save"] = True
    if body.get("crash") and not ctx.env.get("FIXED"):
        raise RuntimeError("asked to")


@pod.command
def stored(ctx):
    return [ctx.state.get("sum", 0), *[[row["n"] for row in ctx.journal(name)] for name in "ab"]]


@pod.command
def add(ctx):
    ctx.state["sum"] = ctx.state.get("sum", 0) + 1
    return ctx.state["sum"]


@pod.command
def fill(ctx, count):
    for number in range(count):
        ctx.journal("votes").append({"for": number % 3})


@pod.command
def tally(ctx, extra=None):
    def step(totals, row):
        totals[row["for"]] = totals.get(row["for"], 0) + 1
        return totals

    votes = ctx.journal("votes")
    if extra is not None:
        votes.append({"for": extra})
    return sorted(votes.fold("tally", {}, step).items())


@pod.command
def peek(ctx):
    ctx.journal("notes").append({"n": 1})
    return [len(ctx.journal("notes")), ctx.journal("notes").rows()]


@pod.command
def say(ctx, text, times=1):
    for _ in range(times):
        print(text)
