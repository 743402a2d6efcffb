"""A deploy has two halves, and each is observed, planned, then executed.

The script half goes through Google's APIs, and is skipped when the web app already runs this build. The contents
half (volumes, images, Deployments rows) needs only the web app's URL and the token. It is planned after the first
half has run, because a cluster that awaits its owner's consent cannot be observed before that.
"""

from sheeternetes.build import Build
from sheeternetes.client import ClusterError, NoAnswer, Unauthorized, Unreachable
from sheeternetes.deploy import planner, steps
from sheeternetes.deploy.executor import Executor
from sheeternetes.deploy.script import LABEL_PREFIX, Script
from sheeternetes.deploy.session import Session
from sheeternetes.deploy.state import ClusterState, ScriptState
from sheeternetes.deploy.steps import Plan
from sheeternetes.errors import SheeternetesError


def plan_deploy(session: Session, build: Build) -> Plan:
    """What `deploy` would do. It only reads."""
    status = _status(session)
    script = _plan_script(session, build, status)
    if status and status["installed"]:
        return script + planner.plan_contents(build, _observe_cluster(session, build))
    if session.url:
        script.notes.append(
            "The cluster cannot be read yet, so every upload is listed. Those already made are skipped."
        )
    return script + planner.plan_contents(build, ClusterState())


def deploy(session: Session, build: Build) -> Plan:
    """Bring the cluster up to date, and return what that took."""
    executor = Executor(session, build)
    script = _plan_script(session, build, _status(session))
    executor.run(script)
    contents = planner.plan_contents(build, _observe_cluster(session, build))
    executor.run(contents)
    return script + contents


def _status(session: Session) -> dict[str, str] | None:
    """The builds that the web app runs and has installed, if it can say."""
    if session.url is None or session.options.new_token:
        return None
    try:
        return session.connect().call("status")
    except Unauthorized as error:
        if session.ids.unreleased:  # a new token is on its way
            return None
        raise Unauthorized(f"{error} Correct it, or replace it with `skctl deploy --new-token`.") from None
    except (NoAnswer, ClusterError) as error:
        if isinstance(error, Unreachable) or session.url != session.ids.url:
            raise
        session.options.say(f"The web app is not answering: {str(error).splitlines()[0]}")
        return None


def _plan_script(session: Session, build: Build, status: dict[str, str] | None) -> Plan:
    ids = session.ids
    if status and status["build"] == build.digest and not ids.unreleased:
        return Plan([] if status["installed"] == build.digest else [steps.Install()])
    if session.url != ids.url:
        raise SheeternetesError(
            f"the script at WEBAPP_URL needs updating, but {session.target.ids_file} does not name that script. "
            "Deploy from a checkout that has its ids, or unset WEBAPP_URL to deploy this project's own cluster."
        )
    if not ids.script or not ids.spreadsheet:
        return planner.plan_new_script(build, ids, session.options.locale)
    wanted = Script.for_cluster(build, ids.spreadsheet, session.token)
    plan = planner.plan_script_update(build, ids, wanted, _observe_script(session, ids.script))
    return Plan([steps.ReplaceToken()]) + plan if session.options.new_token else plan


def _observe_script(session: Session, script: str) -> ScriptState:
    google = session.google
    deployments = google.deployments(script)
    saved = [deployment for deployment in deployments if deployment.id == session.ids.deployment]
    labelled = [deployment for deployment in deployments if deployment.description.startswith(LABEL_PREFIX)]
    return ScriptState(google.read_script(script), google.versions(script), next(iter(saved + labelled), None))


def _observe_cluster(session: Session, build: Build) -> ClusterState:
    client = session.connect()
    manifest = build.manifest
    filled = {volume.name for volume in manifest.volumes if volume.files}
    filled |= {deployment.code_volume for deployment in manifest.deployments}
    volumes: dict[str, dict[str, str]] = {row["name"]: {} for row in client.get("volumes")}
    for name in sorted(filled & volumes.keys()):
        volumes[name] = {file["path"]: file["sha256"] for file in client.get("files", name)}
    mounts_secrets = any(deployment.secrets for deployment in manifest.deployments)
    return ClusterState(
        deployments={row["name"]: row for row in client.get("deployments")},
        volumes=volumes,
        secrets=frozenset(row["name"] for row in client.get("secrets")) if mounts_secrets else frozenset(),
    )
