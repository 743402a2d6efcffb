"""Emulators with a project deployed in them. Each is made once by the real deploy; tests get copies."""

import hashlib
import json
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from sheeternetes.build import Build
from sheeternetes.client import Client, ClusterError
from sheeternetes.deploy.deployer import deploy
from sheeternetes.deploy.embedded import embedded_session
from sheeternetes.deploy.ids import Ids
from sheeternetes.deploy.planner import wanted_files
from sheeternetes.emulator import Emulator

Secrets = Mapping[str, Mapping[str, str]]

KEPT = 16


@dataclass(frozen=True)
class Deployed:
    emulator: Emulator
    ids: Ids
    token: str
    webhook_queries: dict[str, str]


_recent: OrderedDict[bytes, Deployed] = OrderedDict()


def deployed(build: Build, engine: str, locale: str, now: datetime | str, secrets: Secrets) -> Deployed:
    """The result is shared: copy its emulator before use."""
    key = _digest(build, [engine, locale, str(now), {name: dict(data) for name, data in secrets.items()}])
    if key not in _recent:
        _recent[key] = _deploy(build, Emulator(now=now, engine=engine, locale=locale), secrets)
        if len(_recent) > KEPT:
            _recent.popitem(last=False)
    _recent.move_to_end(key)
    return _recent[key]


def _digest(build: Build, settings: list[object]) -> bytes:
    files = {
        volume: {path: hashlib.sha256(data).hexdigest() for path, data in contents.items()}
        for volume, contents in wanted_files(build).items()
    }
    facts = [build.manifest.name, build.digest, [pod.row for pod in build.pods], files, settings]
    return hashlib.sha256(json.dumps(facts).encode()).digest()


def _deploy(build: Build, emulator: Emulator, secrets: Secrets) -> Deployed:
    with embedded_session(emulator) as session:
        deploy(session, build)
        client = session.connect()
        for name, data in secrets.items():
            client.call("secretSet", name=name, data=dict(data))
        _check_running(client, build, secrets)
        hooked = [pod.deployment.name for pod in build.pods if pod.description.webhook]
        queries = {name: client.call("webhook", name=name)["query"] for name in hooked}
        return Deployed(emulator, session.ids, session.token, queries)


def _check_running(client: Client, build: Build, secrets: Secrets) -> None:
    """Script pods start within the request that applies them, so there is nothing to wait for."""
    startable = {pod.deployment.name for pod in build.pods if set(pod.deployment.secrets) <= set(secrets)}
    for pod in client.get("pods"):
        if pod["deployment"] in startable and pod["phase"] != "Running":
            raise ClusterError(f"the pod {pod['name']} is {pod['phase']}: {pod['message']}")
