"""Understands a row of the Deployments tab, whether the API wrote it or a person typed it."""

import json
from collections.abc import Callable, Mapping

from runtime_py.control.model import Deployment, Template, split_list
from runtime_py.gas.sheets import Cell
from runtime_py.store import names
from runtime_py.store.errors import BadInput
from runtime_py.store.plan import Settings
from runtime_py.store.table import text_of

DEFAULT_CPU = 100
DEFAULT_MEMORY = 64

_MOST_REPLICAS = 1_000
_MOST_REQUESTED = 100_000_000
_MOST_SCHEDULES = 20
_LONGEST_SCHEDULE_NAME = 150
_LONGEST = {"env": 15_000, "command": 15_000, "schedule": 4_000}
_LONGEST_OTHER = 1_000
_SCRIPT_LABEL = "runtime=script"
_IMAGE_SCHEME = "sheetstor://"

CheckCron = Callable[[str], object]  # Raises ValueError for a bad expression.


def read_deployment(cells: Mapping[str, Cell], check_cron: CheckCron) -> Deployment:
    """Never raises: what is wrong with the row becomes the deployment's `problem`."""
    try:
        return parse_deployment(cells, check_cron)
    except BadInput as error:
        return Deployment(text_of(cells["name"]), text_of(cells["runtime"]).lower() == "script", problem=str(error))


def parse_deployment(cells: Mapping[str, Cell], check_cron: CheckCron) -> Deployment:
    texts = {column: text_of(cell) for column, cell in cells.items()}
    for column, text in texts.items():
        longest = _LONGEST.get(column, _LONGEST_OTHER)
        if len(text) > longest:
            raise BadInput(f"{column} has {len(text)} characters, and may have {longest}")
    runtime = texts["runtime"].lower()
    if runtime not in ("", "container", "script"):
        raise BadInput(f"runtime is {names.shown(texts['runtime'])}: write script, or leave it blank for a container")
    if not texts["image"]:
        raise BadInput("image is blank")
    is_script = runtime == "script"
    template = Template(
        image=texts["image"],
        command=texts["command"],
        cpu_req=_whole_number(texts["cpu_req"] or "0", "cpu_req", _MOST_REQUESTED) or DEFAULT_CPU,
        mem_req=_whole_number(texts["mem_req"] or "0", "mem_req", _MOST_REQUESTED) or DEFAULT_MEMORY,
        node_selector=with_script_label(texts["node_selector"]) if is_script else texts["node_selector"],
        tolerations=with_script_label(texts["tolerations"]) if is_script else texts["tolerations"],
    )
    name = names.deployment(texts["name"])
    replicas = _whole_number(texts["replicas"], "replicas", _MOST_REPLICAS)
    if is_script:
        names.hidden_tab(f"journal-{name}+deadletter")  # The longest name that the node gives a tab by itself.
    return Deployment(name, is_script, replicas, template, _settings(texts, check_cron) if is_script else None)


def with_script_label(text: str) -> str:
    items = split_list(text)
    return text if _SCRIPT_LABEL in items else ",".join([*items, _SCRIPT_LABEL])


def _whole_number(text: str, column: str, most: int) -> int:
    digits = text.removesuffix(".0")
    if not (digits.isascii() and digits.isdigit()) or int(digits) > most:
        raise BadInput(f"{column} is {names.shown(text) if text else 'blank'}: write a whole number from 0 to {most}")
    return int(digits)


def _settings(texts: dict[str, str], check_cron: CheckCron) -> Settings:
    image = texts["image"]
    if not image.startswith(_IMAGE_SCHEME):
        raise BadInput(f"image is {names.shown(image)}: a script's image looks like sheetstor://VOLUME/PATH")
    volume, _, path = image.removeprefix(_IMAGE_SCHEME).partition("/")
    env = texts["env"] or "{}"
    _json_object(env, "env")
    return {
        "volume": names.label(volume, "volume"),
        "path": names.path(path),
        "env": env,
        "secrets": [names.label(secret, "secret") for secret in split_list(texts["secrets"])],
        "volumes": dict([_mount(mount) for mount in split_list(texts["volumes"])]),
        "schedules": _schedules(texts["schedule"], check_cron),
    }


def _json_object(text: str, column: str) -> dict[str, object]:
    try:
        value = json.loads(text)
    except ValueError as error:
        raise BadInput(f"{column} is not valid JSON: {error}") from None
    if not isinstance(value, dict):
        raise BadInput(f'{column} must be a JSON object, such as {{"name": "value"}}')
    return value


def _mount(text: str) -> tuple[str, str]:
    volume, _, mode = text.partition(":")
    mode = mode.strip().lower() or "rw"
    if mode not in ("ro", "rw"):
        raise BadInput(f"volumes has {names.shown(text)}: write NAME, NAME:ro or NAME:rw")
    return names.label(volume.strip(), "volume"), mode


def _schedules(text: str, check_cron: CheckCron) -> dict[str, str]:
    if not text:
        return {}
    given = _json_object(text, "schedule") if text.startswith("{") else {"default": text}
    if len(given) > _MOST_SCHEDULES or len(json.dumps(given)) > _LONGEST["schedule"]:
        raise BadInput(f"schedule may name up to {_MOST_SCHEDULES} schedules, in {_LONGEST['schedule']} characters")
    schedules = {}
    for name, expression in given.items():
        if len(json.dumps(name)) > _LONGEST_SCHEDULE_NAME:
            raise BadInput(f"schedule {names.shown(name)} has too long a name")
        if not isinstance(expression, str):
            raise BadInput(f"schedule {name} must be a cron expression in quotes")
        try:
            check_cron(expression)
        except ValueError as error:
            raise BadInput(f"schedule {name}: {error}") from None
        schedules[name] = expression
    return schedules
