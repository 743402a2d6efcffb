"""The decorators that register a pod's handlers."""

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
        # Each runs a handler for an event. They are made by the decorators, so an image holds only the kinds it uses.
        self.on_webhook: Callable[[Context, Any], object] | None = None
        self.on_slot: dict[str, Callable[[Context, int], object]] = {}
        self.on_command: dict[str, Callable[..., object]] = {}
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

        def register(handler: "WebhookHandler") -> "WebhookHandler":
            def deliver(ctx: "Context", event: Any) -> object:
                if reply:
                    ctx._call("replies")
                request = Request(event["body"], event["query"], event["contentType"])
                if key is not None:
                    earlier = ctx._claim(key(request))
                    if earlier is not None:
                        return earlier[0]
                result = handler(ctx, request)
                return result if reply else None

            if self.on_webhook is not None:
                raise ValueError("a pod has one webhook: branch on the request inside it")
            self.on_webhook = deliver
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
            if label in self.on_slot:
                raise ValueError("two schedules are called " + label + ": give one a name=")
            self.on_slot[label] = fire
            self.expressions[label] = "CRON_TZ=" + tz + " " + expression
            return handler

        return register

    def command(self, handler: "CommandHandler") -> "CommandHandler":
        """Offer the function to `skctl run`, under its name."""
        if handler.__name__ in self.on_command:
            raise ValueError("two commands are called " + handler.__name__)
        self.on_command[handler.__name__] = handler
        return handler
