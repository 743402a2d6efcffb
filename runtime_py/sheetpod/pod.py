"""The decorators that register a pod's handlers."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, overload

from .request import Request

if TYPE_CHECKING:
    from datetime import datetime

    from .context import Context

    WebhookHandler = TypeVar("WebhookHandler", bound=Callable[[Context, Request], object])
    ScheduleHandler = TypeVar("ScheduleHandler", bound=Callable[[Context, datetime], object])
    CommandHandler = TypeVar("CommandHandler", bound=Callable[..., object])

# An image hands its events to the one Pod that its module made.
instances: "list[Pod]" = []


class Pod:
    def __init__(self) -> None:
        # By type of event; each returns its answer as JSON. The decorators add them, so an image has only what it uses.
        self.dispatchers: dict[str, Callable[[Context, Any], str]] = {}
        self._slot_handlers: dict[str, Callable[[Context, int], object]] = {}
        self._commands: dict[str, Callable[..., object]] = {}
        self.command_names: list[str] = []
        self.expressions: dict[str, str] = {}
        self.replies = False
        instances.append(self)

    @overload
    def webhook(self, handler: "WebhookHandler", /) -> "WebhookHandler": ...
    @overload
    def webhook(
        self, /, *, key: Callable[[Request], object] | None = None, reply: bool = False
    ) -> "Callable[[WebhookHandler], WebhookHandler]": ...
    def webhook(self, handler: Any = None, /, *, key: Any = None, reply: bool = False) -> Any:
        """Handle POSTs to the pod's URL.

        Deliveries for which `key` gives the same value count once; None means that this one has no key. With `reply`,
        the handler's result is the JSON answer, for callers that follow redirects.
        """

        if key is not None and not callable(key):
            raise TypeError('a webhook\'s key is a function, as in key=lambda request: request.json["id"]')

        def register(handler: "WebhookHandler") -> "WebhookHandler":
            def deliver(ctx: "Context", event: Any) -> str:
                if reply:
                    ctx._call("replies")
                request = Request(event["body"], event["query"], event["contentType"])
                identity = None if key is None else key(request)
                earlier: str | None = None if identity is None else ctx._call("claim", json.dumps(identity))
                if earlier is not None:
                    return earlier or "null"
                result = handler(ctx, request)
                return json.dumps(result if reply else None, allow_nan=False)

            if "webhook" in self.dispatchers:
                raise ValueError("a pod has one webhook: branch on the request inside it")
            self.dispatchers["webhook"] = deliver
            self.replies = reply
            return handler

        return register if handler is None else register(handler)

    def schedule(
        self, expression: str, *, tz: str = "UTC", name: str | None = None
    ) -> "Callable[[ScheduleHandler], ScheduleHandler]":
        """Run once for each slot of a cron expression. The schedule is named after the function."""
        if not isinstance(expression, str):
            raise TypeError('a schedule needs a cron expression, as in @pod.schedule("0 9 * * *")')
        if expression.startswith("CRON_TZ="):
            tz, _, expression = expression[len("CRON_TZ=") :].partition(" ")

        def register(handler: "ScheduleHandler") -> "ScheduleHandler":
            def fire(ctx: "Context", slot: int) -> None:
                from datetime import datetime
                from zoneinfo import ZoneInfo

                handler(ctx, datetime.fromtimestamp(slot // 1000, ZoneInfo(tz)))

            label = name or handler.__name__
            if label in self._slot_handlers:
                raise ValueError("two schedules are called " + label + ": give one a name=")
            self._slot_handlers[label] = fire
            self.expressions[label] = "CRON_TZ=" + tz + " " + expression
            self.dispatchers["schedule"] = self._run_slot
            return handler

        return register

    def command(self, handler: "CommandHandler") -> "CommandHandler":
        """Offer the function to `skctl run`, under its name."""
        if handler.__name__ in self._commands:
            raise ValueError("two commands are called " + handler.__name__)
        self._commands[handler.__name__] = handler
        self.command_names.append(handler.__name__)
        self.dispatchers["run"] = self._run_command
        return handler

    def _run_slot(self, ctx: "Context", event: Any) -> str:
        name = event["schedule"]
        if name == "default" and len(self._slot_handlers) == 1:  # A bare expression, typed into the cell.
            (name,) = self._slot_handlers
        if name not in self._slot_handlers:
            raise RuntimeError("this pod has no @pod.schedule called " + name)
        self._slot_handlers[name](ctx, event["slotMs"])
        return "null"

    def _run_command(self, ctx: "Context", event: Any) -> str:
        name = event["fn"]
        if name not in self._commands:
            ctx._call("refuse", f"unknown command {name!r}; this pod's commands: " + ", ".join(self.command_names))
            return "null"
        return json.dumps(self._commands[name](ctx, *json.loads(event["argsJson"])), allow_nan=False)
