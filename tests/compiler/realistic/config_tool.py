import copy
import difflib
import graphlib
import json
import keyword
import pprint
import re
import string
from collections.abc import Mapping, MutableMapping
from types import SimpleNamespace

BASE = """
# shared by every site
[db]
host = localhost
port = 5432
url = pg://{db.host}:{db.port}/{app.name}
[app]
name = shop
debug = no
ratio = 0.25
class = ["web", "worker"]
banner = {app.name!u} on {db.url}
"""


class Settings(MutableMapping):
    """Nested dicts, addressed by dotted paths."""

    def __init__(self, tree=None):
        self.tree = {} if tree is None else tree

    def _locate(self, path, create=False):
        *parents, last = path.split(".")
        node = self.tree
        for parent in parents:
            node = node.setdefault(parent, {}) if create else node[parent]
        return node, last

    def __getitem__(self, path):
        node, key = self._locate(path)
        return node[key]

    def __setitem__(self, path, value):
        node, key = self._locate(path, create=True)
        node[key] = value

    def __delitem__(self, path):
        node, key = self._locate(path)
        del node[key]

    def __iter__(self):
        for key, value in self.tree.items():
            yield from (f"{key}.{rest}" for rest in Settings(value)) if isinstance(value, Mapping) else [key]

    def __len__(self):
        return sum(1 for _ in self)


class Interpolator(string.Formatter):
    def get_field(self, name, args, kwargs):
        return args[0][name], name

    def convert_field(self, value, conversion):
        return value.upper() if conversion == "u" else super().convert_field(value, conversion)


def parse(text):
    settings = Settings()
    for line in filter(None, map(str.strip, text.splitlines())):
        if header := re.fullmatch(r"\[(\w+)]", line):
            section = header[1]
        elif not line.startswith(("#", ";")):
            key, _, value = (part.strip() for part in line.partition("="))
            try:
                value = json.loads(value)
            except json.JSONDecodeError:
                value = {"yes": True, "no": False}.get(value, value)
            settings[f"{section}.{key}{'_' * keyword.iskeyword(key)}"] = value
    return settings


def resolve(settings):
    settings, formatter = copy.deepcopy(settings), Interpolator()
    needs = {k: [name for _, name, *_ in formatter.parse(v) if name] for k, v in settings.items() if type(v) is str}
    for path in graphlib.TopologicalSorter(needs).static_order():
        if needs.get(path):
            settings[path] = formatter.format(settings[path], settings)
    return settings


def lines(settings):
    return json.dumps(settings.tree, indent=2, sort_keys=True).splitlines()


base = parse(BASE)
live = copy.deepcopy(base)
live.update({"db.host": "db.internal", "cache.ttl": 60})
print(live.pop("app.debug"), live.get("no.such", "-"), len(live), live == base)
pprint.pprint(resolve(live).tree, width=60, sort_dicts=False)
print("\n".join(difflib.unified_diff(lines(resolve(base)), lines(resolve(live)), "base", "live", n=1, lineterm="")))
print(json.loads(json.dumps(base.tree), object_hook=lambda d: SimpleNamespace(**d)).app)
live["db.host"] = "{app.banner}"
try:
    resolve(live)
except graphlib.CycleError as error:
    print(" -> ".join(error.args[1]))
