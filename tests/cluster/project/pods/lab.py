"""Does whatever a test asks for. Tests give it a schedule by applying one."""

import json
import time
from datetime import UTC, datetime, timedelta
from urllib.parse import quote, quote_plus

from sheetpod import NoAnswer, Pod, RequestError, Unconfirmed, codec

pod = Pod()
URL = "https://api.example.test/send"


@pod.webhook(key=lambda request: request.text)
def notify(ctx, request):
    ctx.state["sum"] = ctx.state.get("sum", 0) + 1
    ctx.once(request.text, lambda: ctx.http.post(URL, request.text).status_code)


def tick(ctx, slot):
    ctx.state["ticks"] = ctx.state.get("ticks", 0) + 1
    if ctx.env.get("RECORD"):
        ctx.journal("slots").append({"slot": slot.isoformat(), "late": int(time.time() - slot.timestamp())})
    if ctx.env.get("CRASH"):
        raise RuntimeError("asked to")


# The manifest's row gets this expression, which tests replace. It is due long after any of them ends.
pod.schedule("0 0 29 2 *")(tick)


@pod.command
def store(ctx, encoded):
    ctx.state.setdefault("value", codec.loads(encoded))
    ctx.state["calls"] = ctx.state.get("calls", 0) + 1


@pod.command
def store_a_date(ctx):
    ctx.journal("notes").append({"n": 1})
    ctx.state["users"] = [{"seen": datetime.now(UTC)}]


@pod.command
def send(ctx, key, how=""):
    def step():
        response = ctx.http.post(URL)
        if how == "save and crash":
            ctx.save()
            raise RuntimeError("asked to")
        if how == "dawdle":
            time.sleep(400)
        response.raise_for_status()
        return (response.status_code, "sent")

    ctx.state["sending"] = key
    try:
        return repr(ctx.once(key, step, repeat=how == "repeat", keep=timedelta(hours=2)))
    except Unconfirmed:
        return "unconfirmed"


@pod.command
def fetch(ctx, method, url, options):
    try:
        response = ctx.http.request(method, url, **options)
    except NoAnswer:
        return "no answer"
    except RequestError:
        return "not sent"
    return [response.status_code, response.headers.get("X-Thing"), response.text, list(response.content)]


@pod.command
def fetch_json(ctx):
    return ctx.http.get(URL).json()


@pod.command
def upload(ctx, path):
    file = ctx.volume("media").file(path)
    ctx.http.post(URL, data={"chat": 12345678901}, files={"video": file})
    return [file.size, file.sha256]


@pod.command
def files(ctx):
    data = ctx.volume("data")
    data.write("notes/a.json", '\ufeff{"word": "привет"}')
    data.write("raw", bytes([0, 128, 255]))
    data.write("empty", "")
    data.write("gone", "x")
    data.remove("gone")
    read = [data.read_json("notes/a.json"), list(data.read_bytes("raw")), data.read_text("empty")]
    return [*read, data.list(), data.list("notes/"), data.exists("raw"), data.exists("gone")]


@pod.command
def read_text(ctx, path):
    return ctx.volume("media").read_text(path)


@pod.command
def recurse(ctx):
    recurse(ctx)


@pod.command
def misuse(ctx):
    raised = []
    for action in [
        lambda: ctx.volume("media").write("a", "x"),
        lambda: ctx.volume("data").read_text("missing"),
        lambda: ctx.volume("data").read_text("../up"),
        lambda: ctx.volume("shop-code").read_text("pod.js"),
        lambda: ctx.journal("no spaces").append({}),
        lambda: ctx.journal("big").append({"text": "x" * 50_000}),
        lambda: ctx.secrets["OTHER"],
    ]:
        try:
            action()
        except Exception as error:
            raised.append(type(error).__name__)
    return raised


@pod.command
def swallow(ctx):
    ctx.state["sum"] = 99
    try:
        ctx.volume("data").write("a", "x")
    except Exception:
        return "swallowed"


@pod.command
def settings(ctx):
    return [dict(ctx.env), sorted(ctx.secrets)]


@pod.command
def leak(ctx, crash=False):
    secret = ctx.secrets["TOKEN"]
    spellings = [secret, repr(secret), json.dumps(secret), repr(json.dumps(secret)), quote(secret), quote_plus(secret)]
    print(*spellings)
    ctx.event(secret)
    if crash:
        raise RuntimeError(secret)
    return {"secret": secret, "flag": True}


@pod.command
def sleep(ctx, minutes):
    ctx.sleep_until(datetime.now(UTC) + timedelta(minutes=minutes) if minutes else None)


@pod.command
def dawdle(ctx, how):
    ctx.state["begun"] = True
    if how == "sleep":
        time.sleep(400)
    time.sleep(325)
    end = time.time() + (10 if how == "request" else 25)
    while time.time() < end:  # As a long computation does, this moves the clock with no word to the node.
        pass
    {"request": lambda: ctx.http.get(URL), "print": lambda: print("a"), "journal": ctx.journal("a").rows}[how]()


@pod.command
def spin(ctx):
    ctx.state["begun"] = True
    time.sleep(295)
    while True:
        time.time()  # Reading the emulator's clock moves it, and says nothing to the node.


@pod.command
def work_until_late(ctx):
    try:
        while True:
            time.sleep(100)
            ctx.state["parts"] = ctx.state.get("parts", 0) + 1
    except TimeoutError:
        print("out of time")
    return "stopped"
