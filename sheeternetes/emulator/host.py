"""The Python end of the bridge: answers each message that `engines/bridge.js` sends during one execution."""

from collections.abc import Callable, Sequence
from datetime import UTC, timedelta
from typing import Any

from . import services
from .clock import DAY_MS, MILLISECOND, VirtualClock, to_datetime, zone
from .errors import Killed, ServiceError
from .faults import Kill
from .records import ScriptError
from .run import Run
from .services.base import Remote, Service
from .signatures import invoke
from .wire import Wire

# A script that polls the clock is waiting for it, so past this many readings each one takes a millisecond.
FREE_CLOCK_READINGS = 20_000
_FIRST_MS, _LAST_MS = -62135596800000 + 2 * DAY_MS, 253402300800000 - 2 * DAY_MS


class Host:
    def __init__(self, run: Run, arguments: Sequence[Any], kill: Kill | None) -> None:
        self._run = run
        self._arguments = arguments
        self._kill = kill
        self._zone = zone(run.content.time_zone)
        self._wire = Wire(lambda name: services.create(name, run))
        self._clock_readings = 0
        self._operations: dict[str, Callable[..., object]] = {
            "start": self._start,
            "member": lambda target, name: target.member_of(name),
            "call": self._call,
            "bytes": self._wire.held_bytes,
            "log": run.log,
            "now": self._now,
            "offset": self._offset,
            "arguments": lambda: list(self._arguments),
            "returned": self._returned,
            "threw": self._threw,
        }

    def answer(self, message: str) -> str:
        """Any exception that leaves here ends the execution, and the script cannot catch it."""
        operation, *operands = self._wire.decode(message)
        try:
            return self._wire.encode(self._operations[operation](*operands))
        except ServiceError as error:
            return self._wire.encode_error(str(error))

    def _start(self) -> dict[str, object]:
        return {
            "services": services.global_names(self._run.content.manifest),
            "entry": self._run.record.function,
            "virtualClock": isinstance(self._run.world.account.clock, VirtualClock),
            "utc": self._zone is UTC,
        }

    def _call(self, target: Remote, method: str, arguments: list[Any]) -> object:
        if not isinstance(target, Service) or method == "toString":
            return invoke(target, method, arguments)
        name = f"{target.class_name}.{method}"
        calls, faults = self._run.record.calls, self._run.world.faults
        calls.append(name)
        try:
            faults.strike(name, after_effect=False)
            result = invoke(target, method, arguments)
            faults.strike(name, after_effect=True)
        except ServiceError:
            self._die_if_due()
            raise
        self._die_if_due()
        if self._run.world.interleaving:
            self._run.world.interleaving.pause()
        return result

    def _die_if_due(self) -> None:
        if self._kill and len(self._run.record.calls) >= self._kill.after:
            raise Killed

    def _now(self) -> int:
        self._clock_readings += 1
        if self._clock_readings > FREE_CLOCK_READINGS:
            self._run.sleep(1)
        return self._run.world.now_ms()

    def _offset(self, ms: float, is_wall_time: bool) -> int:
        moment = to_datetime(min(max(ms, _FIRST_MS), _LAST_MS))
        local = moment.replace(tzinfo=self._zone) if is_wall_time else moment.astimezone(self._zone)
        return (local.utcoffset() or timedelta()) // MILLISECOND

    def _returned(self, value: object) -> None:
        self._run.record.result = value

    def _threw(self, name: str, message: str, stack: str, properties: dict[str, str]) -> None:
        self._run.record.error = ScriptError(name, message, stack, properties)
