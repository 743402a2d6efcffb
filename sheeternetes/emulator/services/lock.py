"""LockService. Unless executions are interleaved, a lock's holder cannot go on, so a wait runs its full time."""

from ..errors import ServiceError
from ..run import Run
from .base import Service


class Lock(Service):
    def __init__(self, run: Run, kind: str) -> None:
        super().__init__(run)
        self._name = (run.project.id, kind)

    def tryLock(self, timeout_ms: int) -> bool:
        world = self._run.world
        end_ms = world.now_ms() + timeout_ms
        while world.locks.setdefault(self._name, self._run) is not self._run:
            if world.now_ms() >= end_ms or not (world.interleaving and world.interleaving.wait()):
                self._run.sleep(max(0, end_ms - world.now_ms()))
                return False
        return True

    def waitLock(self, timeout_ms: int) -> None:
        if not self.tryLock(timeout_ms):
            raise ServiceError("Lock timeout: another process was holding the lock for too long.")

    def hasLock(self) -> bool:
        return self._run.world.locks.get(self._name) is self._run

    def releaseLock(self) -> None:
        if self.hasLock():
            del self._run.world.locks[self._name]


class LockService(Service):
    def getScriptLock(self) -> Lock:
        return Lock(self._run, "script")

    def getUserLock(self) -> Lock:
        return Lock(self._run, "user")

    def getDocumentLock(self) -> Lock | None:
        return Lock(self._run, "document") if self._run.has_document else None
