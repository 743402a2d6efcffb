"""The actions on secrets. No answer holds a value."""

from runtime_py.api.converge import converge
from runtime_py.api.request import Answer, Request
from runtime_py.node.secrets import Secrets
from runtime_py.store.errors import BadInput
from runtime_py.store.plan import PLAN_COPY


def set_keys(request: Request) -> Answer:
    session, name, changes = request.session, request.text("name"), request.body.get("data")
    if not isinstance(changes, dict):
        raise BadInput("data must be an object of keys and values")
    secrets = Secrets(session.properties)
    data = secrets.merged(name, changes)
    session.copies.invalidate(PLAN_COPY)
    secrets.set(name, data)
    session.event("Secret", name, "Set")
    converge(session)
    return {"name": name, "keys": sorted(data)}


def delete(request: Request) -> Answer:
    session, name = request.session, request.text("name")
    secrets = Secrets(session.properties)
    if request.earlier("begun") is None:
        secrets.get(name)
    session.copies.invalidate(PLAN_COPY, also=request.receipt("begun", {}))
    secrets.delete(name)
    session.event("Secret", name, "Deleted")
    converge(session)
    return {"deleted": name}
