"""Turns a spreadsheet into a cluster. Doing it again only restores what is missing."""

from runtime_py.api.converge import converge
from runtime_py.api.request import Answer, Request
from runtime_py.node import timers
from runtime_py.store import schemas


def status(request: Request) -> Answer:
    session = request.session
    return {"build": session.identity.build, "installed": session.properties.get("installed", "")}


def install(request: Request) -> Answer:
    session, book = request.session, request.session.book
    for schema in schemas.ALL:
        if book.find(schema.name) is None:
            book.create(schema.name, schema.columns, hidden=False)
    if not session.properties.get("installed"):
        first = book.tabs()[0]  # A new spreadsheet comes with an empty tab, whose name depends on the language.
        if first.last_row() == 0:
            book.delete(first.title())
    converge(session, arm=False)
    timers.arm(session, audit=True)
    session.properties.update({"installed": session.identity.build})
    return {"build": session.identity.build}
