"""The volumes that a pod may reach. Writes take effect at once, outside the invocation's transaction."""

from runtime_py.gas.blobs import Bytes
from runtime_py.node.invocation import Invocation
from runtime_py.store import names
from runtime_py.store.errors import BadInput, ReadOnly
from runtime_py.store.volume import File, Volume


class Mounts:
    def __init__(self, invocation: Invocation) -> None:
        self._invocation = invocation
        self.modes = invocation.workload["settings"]["volumes"]

    def volume(self, name: str) -> Volume:
        if name not in self.modes:
            raise BadInput(f"the volume {names.shown(name)} is not mounted: add it to the deployment's volumes")
        self._invocation.seconds_left()
        return Volume(self._invocation.session, name)

    def _writable(self, name: str) -> Volume:
        volume = self.volume(name)
        if "ro" in (self.modes[name], self._invocation.plan["volumes"].get(name)):
            raise ReadOnly(f"the volume {name} is read-only")
        self._invocation.acted = True
        return volume

    def files(self, name: str) -> list[File]:
        files = self.volume(name).listing()["files"]
        return [files[path] for path in sorted(files)]

    def exists(self, name: str, path: str) -> bool:
        return names.path(path) in self.volume(name).listing()["files"]

    def read(self, name: str, path: str) -> Bytes:
        return self.volume(name).read(path)[1]

    def read_text(self, name: str, path: str) -> str:
        return self.volume(name).read_text(path)[1]

    def write(self, name: str, path: str, base64: str) -> File:
        volume = self._writable(name)
        return volume.perform(volume.prepare_write(path, base64))

    def remove(self, name: str, path: str) -> None:
        volume = self._writable(name)
        volume.perform(volume.prepare_removal(path))
