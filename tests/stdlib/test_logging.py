def test_levels_handlers_and_formats(same_output):
    same_output(
        """
import io, logging, sys, time

logging.basicConfig(stream=sys.stdout, level="INFO")
logging.basicConfig(level=logging.DEBUG)
logging.debug("hidden")
logging.warning("%d%% of %s", 5, "it")
child = logging.getLogger("shop.orders.new")
shop = logging.getLogger("shop")
shop.setLevel(logging.DEBUG)
child.debug("%(n)s", {"n": 1})
child.log(25, ["not", "text", "100%"])
print(child, child.parent, logging.getLogger(), shop.getChild("orders.new") is child, logging.getLevelName("WARN"))

kept = io.StringIO()
handler = logging.StreamHandler(kept)
handler.setLevel(logging.WARNING)
handler.addFilter(lambda record: "secret" not in record.getMessage())
shop.addHandler(handler)
shop.propagate = False
for style, pattern in [("%", "%(levelname)-8s|%(user)s|%(message)r"), ("{", "{name:>20} {user}"), ("$", "$levelno")]:
    handler.setFormatter(logging.Formatter(pattern, style=style, defaults={"user": "nobody"}))
    child.info("too low")
    child.error("a secret")
    child.error("plain")
    logging.LoggerAdapter(child, {"user": "ann"}).critical("adapted")
print(kept.getvalue(), handler)


class Lines(logging.Handler):
    def emit(self, record):
        lines = self.format(record).splitlines()
        print(lines[:2], lines[-1], record.exc_info and record.exc_info[0])
        record.created, record.msecs = 1e9, 7.0
        stamps = logging.Formatter("%(asctime)s")
        print(stamps.formatTime(record), stamps.formatTime(record, "%H:%M %z"))
        stamps.converter = time.gmtime
        print(stamps.formatTime(record, "%c"))


logging.basicConfig(handlers=[Lines()], format="%(message)s", force=True)
try:
    {}["key"]
except KeyError:
    logging.exception("failed")
logging.error("no exception", exc_info=True)
logging.disable(logging.ERROR)
logging.error("disabled")
for attempt in (lambda: shop.setLevel("LOUD"), lambda: logging.critical("x", extra={"name": 1})):
    try:
        attempt()
    except (KeyError, ValueError) as error:
        print(repr(error))
""",
        zone="Asia/Tokyo",
    )
