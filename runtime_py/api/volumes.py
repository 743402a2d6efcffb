"""The actions on volumes and their files."""

from runtime_py.api.converge import converge
from runtime_py.api.planning import current_plan
from runtime_py.api.request import Answer, Request
from runtime_py.gas import clock
from runtime_py.store import names, schemas
from runtime_py.store.errors import BadInput, NotFound
from runtime_py.store.plan import PLAN_COPY
from runtime_py.store.volume import Volume, summary


def existing_volume(request: Request) -> Volume:
    name = request.text("name")
    if name not in current_plan(request.session)["volumes"]:
        raise NotFound(f"no such volume {name}")
    return Volume(request.session, name)


def create(request: Request) -> Answer:
    session = request.session
    name, mode = names.label(request.text("name"), "volume"), request.text("mode", "rw")
    if mode not in ("rw", "ro"):
        raise BadInput(f"mode must be rw or ro, not {names.shown(mode)}")
    if session.table(schemas.VOLUMES).find(name) and request.earlier("begun") is None:
        raise BadInput(f"the volume {name} already exists")
    session.copies.invalidate(PLAN_COPY, also=request.receipt("begun", {}))
    volume = Volume(session, name)
    volume.create()
    cells = {"mode": mode, **summary(volume.read_listing()), "updated_at": clock.rfc3339(clock.now())}
    table = session.table(schemas.VOLUMES)
    row = table.upsert(name, cells)
    table.save()
    session.event("Volume", name, "Created")
    converge(session)
    return dict(row.cells)


def put(request: Request) -> Answer:
    """The receipt is written first: a retry has nothing to do if the file has reached the generation in it."""
    volume, path = existing_volume(request), names.path(request.text("path"))
    answer = request.earlier("begun")
    file = volume.read_listing()["files"].get(path) if answer else None
    if answer is None or file is None or file["generation"] < answer["generation"]:
        write = volume.prepare_write(path, request.text("data"), request.text("sha256", ""))
        answer = {"volume": volume.name, **write.file}
        volume.perform(write, request.receipt("begun", answer))
        current_plan(request.session)  # If the file is an image, its pods start or change now.
    else:
        converge(request.session)
    return answer


def get(request: Request) -> Answer:
    volume = existing_volume(request)
    file, content = volume.read(request.text("path"))
    return {"volume": volume.name, **file, "data": content.base64()}


def remove(request: Request) -> Answer:
    volume, path = existing_volume(request), names.path(request.text("path"))
    answer = request.earlier("begun")
    file = volume.read_listing()["files"].get(path) if answer else None
    if answer is None or (file is not None and file["generation"] < answer["generation"]):
        write = volume.prepare_removal(path)
        answer = {"volume": volume.name, "path": path, "generation": write.file["generation"], "deleted": True}
        volume.perform(write, request.receipt("begun", answer))
    converge(request.session)
    return answer


def delete(request: Request) -> Answer:
    session, name = request.session, names.label(request.text("name"), "volume")
    table = session.table(schemas.VOLUMES)
    rows = [row for row in table.rows if table.key(row) == name]
    if not rows and request.earlier("begun") is None:
        raise NotFound(f"no such volume {name}")
    session.copies.invalidate(PLAN_COPY, also=request.receipt("begun", {}))
    Volume(session, name).destroy()
    table.remove(rows)
    table.save()
    session.event("Volume", name, "Deleted")
    converge(session)
    return {"deleted": name}
