"""From what is built and what exists to the steps between them. Nothing here makes a request."""

from sheeternetes.build import Build
from sheeternetes.client.client import file_digest
from sheeternetes.deploy import steps
from sheeternetes.deploy.ids import Ids
from sheeternetes.deploy.script import Script
from sheeternetes.deploy.state import ClusterState, ScriptState
from sheeternetes.deploy.steps import Plan
from sheeternetes.manifest.model import IMAGE_FILE, image_of

EDITOR_CHANGES_FOLDER = "script_edits"


def plan_new_script(build: Build, ids: Ids, locale: str) -> Plan:
    manifest = build.manifest
    plan = Plan([] if ids.spreadsheet else [steps.CreateSpreadsheet(manifest.name)])
    return plan + Plan(
        [
            steps.ConfigureSpreadsheet({"timeZone": manifest.time_zone, "locale": locale}),
            steps.CreateScript(manifest.name),
            steps.PushScript(),
            steps.Release(version=None, deployment=None),
            steps.AwaitWebApp(),
            steps.Install(),
        ]
    )


def plan_script_update(build: Build, ids: Ids, wanted: Script, state: ScriptState) -> Plan:
    plan = Plan()
    head, deployment = state.head, state.deployment
    if head.label != wanted.label:
        if head.has_code and head.label not in state.versions:
            folder = build.manifest.root / EDITOR_CHANGES_FOLDER / head.label[-8:]
            plan.steps.append(steps.SaveEditorChanges(folder, head))
        if head.has_code and head.settings.get("timeZone") != build.manifest.time_zone:
            plan.steps.append(steps.ConfigureSpreadsheet({"timeZone": build.manifest.time_zone}))
        plan.steps.append(steps.PushScript())
        if ids.url and (added := [scope for scope in wanted.scopes if scope not in head.scopes]):
            plan.notes.append(
                f"This deploy adds the scope {', '.join(added)}. Google then shuts the web app, its webhooks and "
                "its schedules until the script's owner consents again, so have the owner at a browser."
            )
    version = state.versions.get(wanted.label)
    if plan.steps or ids.unreleased or not ids.url or not deployment or not version or deployment.version != version:
        plan.steps.append(steps.Release(version, deployment.id if deployment else None))
    if ids.url and not deployment:
        plan.notes.append("The web app's deployment was removed. The new one has another URL: register webhooks again.")
    return plan + Plan([steps.AwaitWebApp(), steps.Install()])


def wanted_files(build: Build) -> dict[str, dict[str, bytes]]:
    """Volume -> path -> content. Data comes before code, so that new code never runs without its files."""
    data = {
        volume.name: {path: file.read_bytes() for path, file in volume.files.items()}
        for volume in build.manifest.volumes
    }
    return data | {pod.deployment.code_volume: {IMAGE_FILE: pod.image.code.encode()} for pod in build.pods}


def plan_contents(build: Build, state: ClusterState) -> Plan:
    plan = Plan(notes=_notes(build, state))
    code_volumes = {pod.deployment.code_volume for pod in build.pods}
    for volume, files in wanted_files(build).items():
        if volume not in state.volumes:
            plan.steps.append(steps.CreateVolume(volume, "ro" if volume in code_volumes else "rw"))
        stored = state.volumes.get(volume, {})
        plan.steps.extend(
            steps.PutFile(volume, path, data) for path, data in files.items() if stored.get(path) != file_digest(data)
        )
    rows = []
    for pod in build.pods:
        old = state.deployments.get(pod.deployment.name, {})
        if changes := {key: value for key, value in pod.row.items() if old.get(key) != value}:
            rows.append({"name": pod.deployment.name, **changes})
    if rows:
        plan.steps.append(steps.Apply(rows, state.deployments))
    return plan


def _notes(build: Build, state: ClusterState) -> list[str]:
    deployments = build.manifest.deployments
    notes = [
        f"{deployment.name} will not start until its secret is set: `skctl secret set {secret} KEY=-`."
        for deployment in deployments
        for secret in deployment.secrets
        if secret not in state.secrets
    ]
    listed = {deployment.name for deployment in deployments}
    return notes + [
        f"{name} is no longer in the manifest, and keeps running. `skctl delete {name}` stops it."
        for name, row in state.deployments.items()
        if name not in listed and row.get("image") == image_of(name)
    ]
