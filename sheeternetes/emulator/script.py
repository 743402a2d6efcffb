"""One script project, as its owner and its callers use it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from urllib.parse import urlencode

from . import projects, web
from .account import Deployment, Project, Trigger
from .content import MANIFEST, base_manifest, check_content, files_from_texts
from .errors import EmulatorError
from .execute import execute
from .records import Execution
from .web import WebResponse
from .world import World


class Script:
    """A view of a project in an emulator. `project` is its stored state: `head`, `versions`, `deployments`."""

    def __init__(self, world: World, project: Project) -> None:
        self._world = world
        self.project = project

    @property
    def id(self) -> str:
        return self.project.id

    @property
    def properties(self) -> dict[str, str]:
        """The Script Properties, live."""
        return self.project.properties.setdefault("script", {})

    @property
    def triggers(self) -> list[Trigger]:
        """The installed triggers, live. Setting `enabled` to False disables one, which stays listed."""
        return self.project.triggers

    @property
    def url(self) -> str:
        """The `/exec` URL of the newest deployment."""
        deployment = self._newest_deployment()
        if deployment is None:
            raise EmulatorError(f"The script {self.project.title} is not deployed. Call deploy() first.")
        return self._world.web_app_url(deployment.id)

    def push(self, files: Mapping[str, str]) -> None:
        """Replace HEAD with these files, keyed by names such as "Code.js" and "appsscript.json"."""
        default = {f"{MANIFEST}.json": base_manifest(self._world.account.time_zone).source}
        self.project.head = check_content(files_from_texts({**default, **files}))

    def deploy(self) -> None:
        """Make a version of HEAD, and point the newest deployment, or a first one, at it."""
        now_ms = self._world.now_ms()
        version = projects.create_version(self.project, "", now_ms).number
        if deployment := self._newest_deployment():
            projects.update_deployment(self.project, deployment, version, "", now_ms)
        else:
            projects.create_deployment(self.project, version, "", now_ms)

    def consent(self) -> None:
        """The owner grants every scope that HEAD or a deployed version asks for."""
        self.project.granted |= self.project.requested_scopes

    def call(self, function: str, *arguments: object) -> Execution:
        """Run a function of HEAD, as the editor does. Arguments and the `result` are JSON values or datetimes."""
        return execute(self._world, self.project, function, "editor", lambda _: arguments)

    def get(self, query: Mapping[str, str] | None = None, *, follow_redirects: bool = False) -> WebResponse:
        url = f"{self.url}?{urlencode(query or {})}"
        return web.request(self._world, "GET", url, b"", "", follow_redirects=follow_redirects)

    def post(
        self,
        body: str | bytes = b"",
        *,
        query: Mapping[str, str] | None = None,
        content_type: str = "application/json",
        follow_redirects: bool = False,
    ) -> WebResponse:
        url = f"{self.url}?{urlencode(query or {})}"
        return web.request(self._world, "POST", url, body, content_type, follow_redirects=follow_redirects)

    @contextmanager
    def lock_held(self) -> Iterator[None]:
        """Within the block, someone else has the script lock."""
        name, holder = (self.id, "script"), object()
        if self._world.locks.setdefault(name, holder) is not holder:
            raise EmulatorError("The script lock is already held.")
        try:
            yield
        finally:
            del self._world.locks[name]

    def _newest_deployment(self) -> Deployment | None:
        return next((each for each in reversed(self.project.deployments.values()) if each.version), None)
