import base64
import hashlib
import hmac
import html
import json
import random
import re
import shlex
import textwrap
from collections import defaultdict, deque
from datetime import datetime, timedelta, timezone
from fnmatch import fnmatch
from string import Template
from urllib.parse import parse_qsl, urlencode, urlparse
from zoneinfo import ZoneInfo

SECRET = b"s3cret"
COMMANDS = {}
UNITS = dict(d="days", h="hours", m="minutes")
rng = random.Random(7)
history = defaultdict(lambda: deque(maxlen=3))


def command(*names):
    def register(handler):
        COMMANDS.update(dict.fromkeys(names or [handler.__name__], handler))
        return handler
    return register


@command("help", "start")
def show_help(message, pattern="*"):
    """List the commands."""
    return "\n".join(f"/{name} — {fn.__doc__}" for name, fn in sorted(COMMANDS.items()) if fnmatch(name, pattern))


@command()
def roll(message, dice="1d6"):
    """Roll dice 🎲"""
    count, sides = map(int, re.fullmatch(r"(\d+)d(\d+)", dice).groups())
    rolls = [rng.randint(1, sides) for _ in range(count)]
    return f"🎲 {' + '.join(map(str, rolls))} = {sum(rolls)}"


@command()
def remind(message, delay, *words):
    """Set a reminder."""
    delta = timedelta(**{UNITS[unit]: int(n) for n, unit in re.findall(r"(\d+)([dhm])", delay)})
    when = (datetime.fromtimestamp(message["date"], timezone.utc) + delta).astimezone(ZoneInfo("Europe/Berlin"))
    text = html.escape(textwrap.shorten(" ".join(words), 28, placeholder="…"))
    return Template("⏰ <b>$text</b> on $when").substitute(text=text, when=f"{when:%a %d %b, %H:%M %Z}")


@command()
def clean(message, link):
    """Strip trackers from a link."""
    url = urlparse(link)
    return url._replace(query=urlencode([p for p in parse_qsl(url.query) if not p[0].startswith("utm_")])).geturl()


def is_flooding(user, now):
    times = history[user]
    times.append(now)
    return len(times) == times.maxlen and now - times[0] < 5


def handle(body, signature):
    if not hmac.compare_digest(sign(body), signature):
        return {"error": "forbidden"}
    match json.loads(body):
        case {"message": {"from": {"id": user}, "date": now}} if is_flooding(user, now):
            return {"text": "Slow down 🐢"}
        case {"message": {"text": str(text), "chat": {"id": chat}} as message} if text.startswith("/"):
            try:
                name, *args = shlex.split(text[1:])
                reply = COMMANDS[name.partition("@")[0].lower()](message, *args)
            except KeyError as unknown:
                reply = f"Unknown command {unknown}"
            except (AttributeError, TypeError, ValueError) as error:
                reply = f"⚠️ {type(error).__name__}"
            return {"chat_id": chat, "text": reply, "utf16": len(reply.encode("utf-16-le")) // 2, "length": len(reply)}
        case {"callback_query": {"data": data}}:
            return json.loads(base64.urlsafe_b64decode(data + "=" * (-len(data) % 4)))
    return None


def sign(body):
    return "sha256=" + hmac.new(SECRET, body.encode(), hashlib.sha256).hexdigest()


TEXTS = [
    "/help r*", "/roll@dice_bot 3d20", "/roll lots", '/remind 1d2h "buy <milk> & eggs" before the shop closes',
    "/remind", "/clean https://example.com/a?utm_source=x&q=caf%C3%A9+au+lait#top", "/nope", '/roll "', "hello",
]
updates = [
    {"message": {"from": {"id": 5}, "chat": {"id": -1001234567890}, "date": 1711800000 + min(i, 8) * 60, "text": text}}
    for i, text in enumerate(TEXTS + ["/roll"] * 2)
]
updates.append({"callback_query": {"data": base64.urlsafe_b64encode(b'{"vote":1.0}').decode().rstrip("=")}})
for update in updates:
    body = json.dumps(update)
    print(json.dumps(handle(body, sign(body)), ensure_ascii=False))
print(handle("{}", "sha256=0"))
