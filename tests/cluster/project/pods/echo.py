from sheetpod import Pod

pod = Pod()


@pod.webhook(key=lambda request: request.query.get("id"), reply=True)
def echo(ctx, request):
    if request.text == "crash":
        raise RuntimeError("asked to")
    ctx.state["seen"] = ctx.state.get("seen", 0) + 1
    return {"seen": ctx.state["seen"], "query": dict(request.query), "tags": request.form.getlist("tag")}
