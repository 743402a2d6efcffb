"""The Apps Script API, v1."""

from typing import Any, Literal

from .. import projects
from ..account import OWNER, Content, Deployment, File, Project, Version
from ..content import MANIFEST, Strict, check_content
from .routing import ApiError, Call, Json, Route, timestamp

_USER = {"email": OWNER, "name": "Owner"}
_SWITCHED_OFF = (
    "User has not enabled the Apps Script API. Enable it by visiting https://script.google.com/home/usersettings then "
    "retry. If you enabled this API recently, wait a few minutes for the action to propagate to our systems and retry."
)


class _NewProject(Strict):
    title: str
    parentId: str | None = None


class _File(Strict):
    name: str
    type: Literal["SERVER_JS", "HTML", "JSON"]
    source: str = ""
    createTime: Any = None
    updateTime: Any = None
    functionSet: Any = None
    lastModifyUser: Any = None


class _Content(Strict):
    files: tuple[_File, ...] = ()
    scriptId: str = ""


class _Version(Strict):
    description: str = ""
    scriptId: str = ""
    versionNumber: int = 0
    createTime: str = ""


class _DeploymentConfig(Strict):
    versionNumber: int | None = None
    manifestFileName: Literal["appsscript"] = "appsscript"
    description: str = ""
    scriptId: str = ""


class _DeploymentUpdate(Strict):
    deploymentConfig: _DeploymentConfig


def _check_switch(call: Call) -> None:
    if not call.world.account.script_api_enabled:
        raise ApiError(403, _SWITCHED_OFF)


def _project(call: Call, script_id: str, *, changing: bool = False) -> Project:
    if changing:
        _check_switch(call)
    if script_id not in call.world.account.projects:
        raise ApiError(404)
    return call.world.account.projects[script_id]


def _version(project: Project, number: str) -> Version:
    for version in project.versions:
        if str(version.number) == number:
            return version
    raise ApiError(404)


def _deployment(project: Project, deployment_id: str) -> Deployment:
    if deployment_id not in project.deployments:
        raise ApiError(404)
    return project.deployments[deployment_id]


def _present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}


def _project_json(project: Project) -> Json:
    created = timestamp(project.created_ms)
    times = {"createTime": created, "updateTime": created, "creator": _USER, "lastModifyUser": _USER}
    return _present(scriptId=project.id, title=project.title, parentId=project.parent_id, **times)


def _content_json(project: Project, content: Content) -> Json:
    files = [_present(name=file.name, type=file.type, source=file.source) for file in content.files]
    return {"scriptId": project.id, "files": files}


def _version_json(project: Project, version: Version) -> Json:
    return _present(
        scriptId=project.id,
        versionNumber=version.number,
        description=version.description,
        createTime=timestamp(version.created_ms),
    )


def _deployment_json(call: Call, project: Project, deployment: Deployment) -> Json:
    web_app = project.content(deployment.id).manifest.get("webapp")
    url = call.world.web_app_url(deployment.id)
    return _present(
        deploymentId=deployment.id,
        deploymentConfig=_present(
            scriptId=project.id,
            versionNumber=deployment.version,
            manifestFileName=MANIFEST,
            description=deployment.description,
        ),
        updateTime=timestamp(deployment.updated_ms),
        entryPoints=web_app and [{"entryPointType": "WEB_APP", "webApp": {"url": url, "entryPointConfig": web_app}}],
    )


def create_project(call: Call) -> Json:
    _check_switch(call)
    body = call.body(_NewProject)
    return _project_json(projects.create_project(call.world.account, body.title, body.parentId))


def get_project(call: Call, script_id: str) -> Json:
    return _project_json(_project(call, script_id))


def get_content(call: Call, script_id: str) -> Json:
    project, number = _project(call, script_id), call.query.get("versionNumber")
    return _content_json(project, _version(project, number).content if number else project.head)


def update_content(call: Call, script_id: str) -> Json:
    project = _project(call, script_id, changing=True)
    project.head = check_content([File(file.name, file.type, file.source) for file in call.body(_Content).files])
    return _content_json(project, project.head)


def create_version(call: Call, script_id: str) -> Json:
    project = _project(call, script_id, changing=True)
    version = projects.create_version(project, call.body(_Version).description, call.world.now_ms())
    return _version_json(project, version)


def get_version(call: Call, script_id: str, number: str) -> Json:
    project = _project(call, script_id)
    return _version_json(project, _version(project, number))


def list_versions(call: Call, script_id: str) -> Json:
    project = _project(call, script_id)
    return call.page("versions", [_version_json(project, version) for version in reversed(project.versions)])


def create_deployment(call: Call, script_id: str) -> Json:
    project, config = _project(call, script_id, changing=True), call.body(_DeploymentConfig)
    deployment = projects.create_deployment(project, config.versionNumber, config.description, call.world.now_ms())
    return _deployment_json(call, project, deployment)


def get_deployment(call: Call, script_id: str, deployment_id: str) -> Json:
    project = _project(call, script_id)
    return _deployment_json(call, project, _deployment(project, deployment_id))


def list_deployments(call: Call, script_id: str) -> Json:
    project = _project(call, script_id)
    return call.page("deployments", [_deployment_json(call, project, each) for each in project.deployments.values()])


def update_deployment(call: Call, script_id: str, deployment_id: str) -> Json:
    project, config = _project(call, script_id, changing=True), call.body(_DeploymentUpdate).deploymentConfig
    deployment = _deployment(project, deployment_id)
    projects.update_deployment(project, deployment, config.versionNumber, config.description, call.world.now_ms())
    return _deployment_json(call, project, deployment)


def delete_deployment(call: Call, script_id: str, deployment_id: str) -> Json:
    project = _project(call, script_id, changing=True)
    projects.delete_deployment(project, _deployment(project, deployment_id))
    return {}


_EDIT, _DEPLOY = ("script.projects",), ("script.deployments",)
_READ, _INSPECT = (*_EDIT, "script.projects.readonly"), (*_DEPLOY, "script.deployments.readonly")
_PAGING = ("pageSize", "pageToken")
_PROJECT = "/v1/projects/{scriptId}"
_VERSIONS, _DEPLOYMENTS = f"{_PROJECT}/versions", f"{_PROJECT}/deployments"
_DEPLOYMENT = _DEPLOYMENTS + "/{deploymentId}"

ROUTES = (
    Route("script.projects.create", "POST", "/v1/projects", _EDIT, create_project),
    Route("script.projects.get", "GET", _PROJECT, _READ, get_project),
    Route("script.projects.getContent", "GET", f"{_PROJECT}/content", _READ, get_content, ("versionNumber",)),
    Route("script.projects.updateContent", "PUT", f"{_PROJECT}/content", _EDIT, update_content),
    Route("script.projects.versions.create", "POST", _VERSIONS, _EDIT, create_version),
    Route("script.projects.versions.get", "GET", _VERSIONS + "/{versionNumber}", _READ, get_version),
    Route("script.projects.versions.list", "GET", _VERSIONS, _READ, list_versions, _PAGING),
    Route("script.projects.deployments.create", "POST", _DEPLOYMENTS, _DEPLOY, create_deployment),
    Route("script.projects.deployments.get", "GET", _DEPLOYMENT, _INSPECT, get_deployment),
    Route("script.projects.deployments.list", "GET", _DEPLOYMENTS, _INSPECT, list_deployments, _PAGING),
    Route("script.projects.deployments.update", "PUT", _DEPLOYMENT, _DEPLOY, update_deployment),
    Route("script.projects.deployments.delete", "DELETE", _DEPLOYMENT, _DEPLOY, delete_deployment),
)
