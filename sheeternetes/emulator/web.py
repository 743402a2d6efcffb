"""A web app as an anonymous caller meets it."""

import json
import re
import secrets
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import parse_qs, urlsplit

from . import pages
from .account import Project
from .execute import execute
from .records import Execution
from .services.output import HtmlOutput, TextOutput
from .services.text import utf8
from .syntax import public_functions
from .world import World

MAX_BODY_BYTES = 50 * 1024 * 1024
MAX_WAITING_ANSWERS = 100
FORM = "application/x-www-form-urlencoded"
_WEB_APP_PATH = re.compile(r"/macros/s/([\w-]+)/(exec|dev)(/.*)?")
_HTML = {"Content-Type": "text/html; charset=utf-8"}


@dataclass(frozen=True)
class WebResponse:
    """`status` is 0 when the execution was killed. `execution` is None when no script ran."""

    status: int
    text: str = ""
    headers: dict[str, str] = field(default_factory=lambda: dict(_HTML))
    execution: Execution | None = field(default=None, repr=False)

    @property
    def user_html(self) -> str | None:
        """What the script gave HtmlService, taken out of Google's wrapper page. None for any other response."""
        return pages.unwrap_user_html(self.text) if self.headers == _HTML else None

    @property
    def is_from_google(self) -> bool:
        """Whether an error page, or nothing, came in place of the script's answer."""
        return self.status != 302 and self.headers in ({}, _HTML) and self.user_html is None

    @property
    def json(self) -> Any:
        return json.loads(self.text)


_NOT_FOUND = WebResponse(404, pages.notice("Page Not Found", "Sorry, unable to open the file at this time."))
_NOT_ALLOWED = WebResponse(405, pages.notice("Method Not Allowed", "Sorry, unable to open the file at this time."))


def request(
    world: World, method: str, url: str, body: str | bytes, content_type: str, *, follow_redirects: bool = False
) -> WebResponse:
    response = _route(world, method.upper(), url, utf8(body) if isinstance(body, str) else body, content_type)
    if follow_redirects and response.status == 302:
        return replace(_route(world, "GET", response.headers["Location"], b"", ""), execution=response.execution)
    return response


def _route(world: World, method: str, url: str, body: bytes, content_type: str) -> WebResponse:
    parts = urlsplit(url)
    if parts.path == "/macros/echo":
        return _collect_answer(world, parts.query) if method == "GET" else _NOT_ALLOWED
    if parts.path == "/ServiceLogin":
        return WebResponse(200, pages.notice("Sign in - Google Accounts", "Sign in to continue."))
    found = _WEB_APP_PATH.fullmatch(parts.path)
    project = found and next((p for p in list(world.account.projects.values()) if found[1] in p.deployments), None)
    if not found or not project:
        return _NOT_FOUND
    if refusal := _refusal(world, project, *found.groups()):
        return refusal
    if method not in ("GET", "POST"):
        return WebResponse(403) if method == "HEAD" else _NOT_ALLOWED
    if len(body) > MAX_BODY_BYTES:
        return WebResponse(413, pages.notice("Request Entity Too Large", "Your request is too large."))
    event = _event(parts.query, body if method == "POST" else None, content_type)
    if "c" in event["parameter"] or "sid" in event["parameter"]:
        return _NOT_ALLOWED
    if world.faults.throttled_requests:
        world.faults.throttled_requests -= 1
        return WebResponse(200, pages.notice("Error", "Service invoked too many times in a short time: exec qps."))
    function = "doGet" if method == "GET" else "doPost"
    execution = execute(world, project, function, "web", lambda _: [event], deployment_id=found[1])
    return replace(_present(world, project, found[1], execution), execution=execution)


def _refusal(
    world: World, project: Project, deployment_id: str, mode: str, extra_path: str | None
) -> WebResponse | None:
    content = project.content(deployment_id)
    web_app = content.manifest.get("webapp")
    container = world.account.books.get(project.parent_id or "")
    if web_app is None or (container and container.trashed):
        return _NOT_FOUND
    is_public = web_app == {"access": "ANYONE_ANONYMOUS", "executeAs": "USER_DEPLOYING"}
    if not is_public or mode == "dev" or extra_path or project.deployments[deployment_id].version is None:
        return _redirect(f"{world.base_url}/ServiceLogin")
    if not project.is_authorized(content):
        link = f'<a href="/consent/{project.id}">Review Permissions</a>'
        return WebResponse(403, pages.page("Access Denied", f"<p>You need access.</p>{link}"))
    return None


def _event(query: str, body: bytes | None, content_type: str) -> dict[str, Any]:
    parameters = parse_qs(query, keep_blank_values=True)
    event: dict[str, Any] = {"contextPath": "", "queryString": query or None}
    event["contentLength"] = -1 if body is None else len(body)
    if body:
        media_type = content_type.partition(";")[0].strip().lower()
        contents = body.decode("utf-8", "replace")
        event["postData"] = {"contents": contents, "length": len(body), "name": "postData", "type": media_type}
        if media_type == FORM:
            for name, values in parse_qs(contents, keep_blank_values=True).items():
                parameters.setdefault(name, []).extend(values)
    return event | {"parameter": {name: values[0] for name, values in parameters.items()}, "parameters": parameters}


def _present(world: World, project: Project, deployment_id: str, execution: Execution) -> WebResponse:
    """A script cannot set the status, and its failure is a 200 too."""
    output = execution.result
    if isinstance(output, TextOutput | HtmlOutput):
        execution.result = output.content
    if world.faults.error_pages:
        world.faults.error_pages -= 1
        return WebResponse(200, pages.notice("Error", "We're sorry, a server error occurred."))
    if execution.status == "killed":
        return WebResponse(0, headers={})
    if execution.error:
        return WebResponse(200, pages.notice("Error", str(execution.error)))
    if isinstance(output, HtmlOutput):
        names = [name for _, source in project.content(deployment_id).scripts for name in public_functions(source)]
        return WebResponse(200, pages.wrap_user_html(output.page_title, output.content, names))
    if isinstance(output, TextOutput):
        return _redirect(_keep_answer(world, output))
    ending = "did not return anything" if output is None else "the returned value is not a supported return type"
    return WebResponse(200, pages.notice("Error", f"The script completed but {ending}."))


def _redirect(location: str) -> WebResponse:
    return WebResponse(
        302, pages.notice("Moved Temporarily", "The document has moved."), _HTML | {"Location": location}
    )


def _keep_answer(world: World, output: TextOutput) -> str:
    key = secrets.token_urlsafe(24)
    with world.turn:
        if world.faults.lost_redirects:
            world.faults.lost_redirects -= 1
        else:
            world.answers[key] = (utf8(output.content).decode(), output.media_type)
        if len(world.answers) > MAX_WAITING_ANSWERS:
            del world.answers[next(iter(world.answers))]
    return f"{world.base_url}/macros/echo?user_content_key={key}"


def _collect_answer(world: World, query: str) -> WebResponse:
    with world.turn:
        answer = world.answers.pop(query.removeprefix("user_content_key="), None)
    return WebResponse(200, answer[0], {"Content-Type": f"{answer[1]}; charset=utf-8"}) if answer else _NOT_FOUND
