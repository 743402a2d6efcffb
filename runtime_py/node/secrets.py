"""Secrets and webhook keys, which live only in Script Properties."""

from typing import Any

from runtime_py.gas import blobs
from runtime_py.node.mask import Mask
from runtime_py.store import names
from runtime_py.store.errors import BadInput, NotFound
from runtime_py.store.plan import Workload
from runtime_py.store.properties import Properties, check_size

_ROOM_FOR_SECRETS = 400_000  # Of Google's 500 KB; the runtime's own properties need the rest.


class Secrets:
    def __init__(self, properties: Properties) -> None:
        self._properties = properties

    def names(self) -> list[str]:
        return self._properties.names("secret")

    def get(self, name: str) -> dict[str, str]:
        data: dict[str, str] | None = self._properties.get("secret/" + name)
        if data is None:
            raise NotFound(f"no such secret {name}")
        return data

    def merged(self, name: str, changes: dict[str, Any]) -> dict[str, str]:
        """The secret as it would be after the changes, in which None drops a key."""
        data: dict[str, str] = self._properties.get("secret/" + names.label(name, "secret"), {})
        for key, value in changes.items():
            if value is None:
                data.pop(key, None)
            elif isinstance(value, str):
                data[names.secret_key(key)] = value
            else:
                raise BadInput(f"the value of {names.shown(key)} must be a string, or null to drop the key")
        if self._properties.size() + check_size(data, f"the secret {name}") > _ROOM_FOR_SECRETS:
            raise BadInput("Script Properties have no room for this secret: delete one that is not in use")
        return data

    def set(self, name: str, data: dict[str, str]) -> None:
        self._properties.update({"secret/" + name: data})

    def delete(self, name: str) -> None:
        self._properties.update({"secret/" + name: None})


class WebhookKeys:
    """Beside each key is whether the pod replies in JSON, which must be known even when its image cannot run."""

    def __init__(self, properties: Properties) -> None:
        self._properties = properties

    def _entry(self, deployment: str) -> dict[str, Any]:
        entry: dict[str, Any] = self._properties.get("webhook/" + deployment, {})
        return entry

    def key(self, deployment: str) -> str:
        return str(self._entry(deployment).get("key", ""))

    def accepts(self, deployment: str, given: str) -> bool:
        key = self.key(deployment)
        return bool(key) and blobs.same_secret(given, key)

    def replies(self, deployment: str) -> bool:
        return bool(self._entry(deployment).get("reply"))

    def set_replies(self, deployment: str, replies: bool) -> None:
        if replies != self.replies(deployment):
            self._properties.update({"webhook/" + deployment: {**self._entry(deployment), "reply": replies}})

    def rotate(self, deployment: str, request: str) -> None:
        """The same `request` rotates only once."""
        entry = self._entry(deployment)
        if not request or entry.get("request") != request:
            self._properties.update(
                {"webhook/" + deployment: {**entry, "key": blobs.random_hex(64), "request": request}}
            )

    def others(self, deployments: list[str]) -> list[str]:
        """The names that have a key and are not among these."""
        return [name for name in self._properties.names("webhook") if name not in deployments]

    def keep_only(self, deployments: list[str]) -> None:
        self._properties.update({"webhook/" + name: None for name in self.others(deployments)})


def mask_for(properties: Properties, workload: Workload) -> Mask:
    """Hides all that the pod can know: the secrets that it mounts, and its webhook's key."""
    values = {"webhook": WebhookKeys(properties).key(workload["name"])}
    for name in workload["settings"]["secrets"]:
        values.update({f"{name}/{key}": value for key, value in Secrets(properties).get(name).items()})
    return Mask(values)
