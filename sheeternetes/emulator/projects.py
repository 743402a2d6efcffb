"""Making projects, versions and deployments, within Google's limits."""

from .account import Account, Deployment, Project, Version, new_id
from .content import base_manifest, check_content
from .errors import Exhausted, Rejected

MAX_VERSIONS = 200
MAX_VERSIONED_DEPLOYMENTS = 20
READ_ONLY = "Read-only deployments may not be modified."


def create_project(account: Account, title: str, parent_id: str | None) -> Project:
    now_ms = account.clock.now_ms()
    if parent_id is not None and parent_id not in account.books:
        raise Rejected(f"There is no file with the id {parent_id} to bind the script to.")
    if not account.quotas["projects"].try_spend(1, now_ms):
        raise Exhausted("Resource has been exhausted (e.g. check quota).")
    project = Project(new_id("1", 57), title, parent_id, check_content([base_manifest(account.time_zone)]), now_ms)
    head = Deployment(new_id("AKfycb", 47), None, "", 0)
    project.deployments[head.id] = head
    account.projects[project.id] = project
    return project


def create_version(project: Project, description: str, now_ms: int) -> Version:
    if len(project.versions) >= MAX_VERSIONS:
        raise Exhausted(f"Cannot create more versions: Script has reached the limit of {MAX_VERSIONS} versions.")
    project.versions.append(Version(len(project.versions) + 1, description, project.head, now_ms))
    return project.versions[-1]


def create_deployment(project: Project, version: int | None, description: str, now_ms: int) -> Deployment:
    _check_version(project, version)
    if sum(each.version is not None for each in project.deployments.values()) >= MAX_VERSIONED_DEPLOYMENTS:
        raise Rejected(f"Scripts may only have up to {MAX_VERSIONED_DEPLOYMENTS} versioned deployments at a time.")
    deployment = Deployment(new_id("AKfycb", 72), version, description, now_ms)
    project.deployments[deployment.id] = deployment
    return deployment


def update_deployment(
    project: Project, deployment: Deployment, version: int | None, description: str, now_ms: int
) -> None:
    _check_version(project, deployment.version)
    _check_version(project, version)
    deployment.version, deployment.description, deployment.updated_ms = version, description, now_ms


def delete_deployment(project: Project, deployment: Deployment) -> None:
    _check_version(project, deployment.version)
    del project.deployments[deployment.id]


def _check_version(project: Project, version: int | None) -> None:
    if version is None or not 1 <= version <= len(project.versions):
        raise Rejected(READ_ONLY)
