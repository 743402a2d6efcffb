"""The JSON API: checks the token, and finds the action."""

import json
from collections.abc import Callable
from typing import Any

from runtime_py.api import deployments, install, letters, queries, scripts, secrets, volumes
from runtime_py.api.request import Answer, Request
from runtime_py.gas import blobs, web
from runtime_py.native import host
from runtime_py.store import names
from runtime_py.store.errors import BadInput, Busy, Stale, advice, explain
from runtime_py.store.session import Session

Action = Callable[[Request], Answer]

# These leave a receipt when they are done.
_CHANGES: dict[str, Action] = {
    "apply": deployments.apply,
    "scale": deployments.scale,
    "pause": deployments.pause,
    "resume": deployments.resume,
    "delete": deployments.delete,
    "deletePod": deployments.delete_pod,
    "volumeCreate": volumes.create,
    "volumeRm": volumes.remove,
    "volumeDelete": volumes.delete,
    "secretSet": secrets.set_keys,
    "secretDelete": secrets.delete,
    "settle": scripts.settle,
}
# These change nothing, or see to their own retries.
_OTHERS: dict[str, Action] = {
    "install": install.install,
    "reconcile": deployments.reconcile,
    "volumePut": volumes.put,
    "volumeGet": volumes.get,
    "webhook": scripts.webhook,
    "run": scripts.run,
    "state": scripts.state,
    "journal": scripts.journal,
    "unconfirmed": scripts.unconfirmed,
    "deadletters": letters.waiting,
    "deadletterReplay": letters.replay,
    "deadletterRm": letters.discard,
}


def answer_get(incoming: web.Incoming) -> Any:
    return _answer({**incoming.parameters, "action": "get"})


def answer_post(incoming: web.Incoming) -> Any:
    try:
        body = json.loads(incoming.body.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        body = None
    return _answer(body) if isinstance(body, dict) else web.redirect_to_json('{"error": "bad json"}')


def _answer(body: dict[str, Any]) -> Any:
    try:
        answer = _perform(Request(Session(), body))
    except Exception as error:
        answer = {"error": explain(error)}
        if isinstance(error, (Busy, Stale, host.HostError)) and not advice(error):
            answer["retry"] = True  # Under the same request id, so that whatever has taken effect is not done again.
    return web.redirect_to_json(json.dumps(answer))


def _perform(request: Request) -> Answer:
    session, token = request.session, request.body.get("token")
    if not (isinstance(token, str) and token and blobs.same_secret(blobs.sha256(token), session.identity.token_sha256)):
        raise BadInput("unauthorized")
    action = request.text("action", "heartbeat")
    if action == "get":
        return queries.get(request)
    if action == "status":
        return {"ok": True, **install.status(request)}
    if action not in _CHANGES and action not in _OTHERS:
        raise BadInput("unknown action " + (action if len(action) < 60 else names.shown(action)))
    with session:
        answer = request.earlier("done") if action in _CHANGES else _OTHERS[action](request)
        if answer is None:
            answer = _CHANGES[action](request)
            request.finish(answer)
    return {"ok": True, **answer}
