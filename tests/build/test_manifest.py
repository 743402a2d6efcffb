import pytest

from sheeternetes.limits import MAX_FILE_BYTES
from sheeternetes.manifest import BadManifest, find_project, load_manifest
from tests.build.projects import MANIFEST, as_on_windows, write_project

FULL = """\
name = "Лавка"
time_zone = "Europe/Berlin"
scopes = ["calendar.readonly", "https://mail.google.com/"]

[deployments.hello]
source = "pods/hello.py"
env = { CURRENCY = "€", LIMIT = 3, NOTE = '''two
lines''' }
secrets = ["chat"]
volumes = ["media:ro", "data:rw"]

[volumes.media]
from = 'pods\\media'

[volumes.data]
"""
MEDIA = {"pods/media/a.txt": "a", "pods/media/deep/b.bin": b"\xff", "pods/media/.env": "x", "pods/media/.git/c": "c"}


def load(root, manifest, files=None):
    return load_manifest(write_project(root, {"manifest/cluster.toml": manifest, **(files or {})}))


def test_every_key(tmp_path):
    manifest = load(tmp_path, FULL, MEDIA)
    assert (manifest.name, manifest.time_zone) == ("Лавка", "Europe/Berlin")
    assert manifest.scopes == ["https://www.googleapis.com/auth/calendar.readonly", "https://mail.google.com/"]
    [hello] = manifest.deployments
    assert (hello.replicas, hello.secrets, hello.volumes) == (1, ["chat"], ["media:ro", "data"])
    assert hello.env == {"CURRENCY": "€", "LIMIT": 3, "NOTE": "two\nlines"}
    assert hello.image == "sheetstor://hello-code/pod.js"
    assert [(volume.name, list(volume.files)) for volume in manifest.volumes] == [
        ("media", ["a.txt", "deep/b.bin"]),
        ("data", []),
    ]


def test_a_byte_order_mark_and_crlf_change_nothing(tmp_path):
    assert load(tmp_path, FULL, MEDIA) == load(tmp_path, as_on_windows(FULL), MEDIA)


def test_zero_replicas_is_not_the_default(tmp_path):
    assert load(tmp_path, MANIFEST + "replicas = 0").deployments[0].replicas == 0


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        (MANIFEST + "replica = 2", "deployments.hello.replica: unknown key. Did you mean 'replicas'?"),
        (MANIFEST + 'replicas = "two"', 'deployments.hello.replicas: expected a whole number, not "two".'),
        (MANIFEST + "replicas = true", "deployments.hello.replicas: expected a whole number, not true."),
        (MANIFEST + "replicas = -1", "deployments.hello.replicas: must be from 0"),
        (MANIFEST + "env = { DAY = 2027-01-04 }", "deployments.hello.env.DAY: JSON has no dates"),
        (MANIFEST + f'env = {{ N = "{"x" * 50_000}" }}', "deployments.hello.env: is over the limit"),
        (MANIFEST + 'secrets = "chat"', 'deployments.hello.secrets: expected a list in [brackets], not "chat".'),
        (MANIFEST + 'secrets = ["a,b"]', "deployments.hello.secrets: 'a,b' cannot name a secret"),
        (MANIFEST + "secrets = [1]", "deployments.hello.secrets: expected each item to be text"),
        (MANIFEST + 'volumes = ["data"]', "no volume 'data'. Declare it with a line [volumes.data]."),
        (MANIFEST + 'volumes = ["dat"]\n[volumes.data]', "no volume 'dat'. Did you mean 'data'?"),
        (MANIFEST + 'volumes = ["data:r"]\n[volumes.data]', "'data:r' has an unknown mode"),
        (MANIFEST + 'volumes = ["data", "data:ro"]\n[volumes.data]', "'data' is mounted twice"),
        (MANIFEST + 'schedule = "@daily"', "deployments.hello.schedule: is for JavaScript pods"),
        (MANIFEST + "[volumes.hello-code]", "volumes.hello-code: a deployment keeps its code"),
        (MANIFEST + '[volumes.m]\nfrom = "pods/hello.py"', "volumes.m.from: must be a folder"),
        (MANIFEST + "[deployments.other]", "deployments.other.source: missing"),
        (MANIFEST.replace("hello.py", "helo.py"), "'pods/helo.py' does not exist. Did you mean 'hello.py'?"),
        (MANIFEST.replace("hello.py", "x" * 5000), "does not exist"),
        (MANIFEST.replace("/hello.py", ""), "source: is a folder with no __init__.py"),
        (MANIFEST.replace("pods/hello.py", ".."), "source: is outside the project"),
        (MANIFEST.replace("s.hello", 's."My pod"'), "deployments.\"My pod\": 'My pod' cannot name a deployment"),
        (MANIFEST.replace("deployments", "deployment"), "deployment: unknown key. Did you mean 'deployments'?"),
        (MANIFEST.replace("[deployments.hello]", "[[deployments]]"), "deployments: expected a table, not a list"),
        (MANIFEST.replace('name = "demo"', ""), "name: missing"),
        ('timezone = "UTC"\n' + MANIFEST, "timezone: unknown key. Did you mean 'time_zone'?"),
        ('time_zone = "europe/berlin"\n' + MANIFEST, "Did you mean 'Europe/Berlin'?"),
        ('scopes = ["a b"]\n' + MANIFEST, "scopes: 'a b' is not a scope"),
        (MANIFEST + "replicas = two", "is not valid TOML: Invalid value (at line 5"),
        (MANIFEST + "replicas =\u00a02", "That line holds a no-break space"),
        (MANIFEST.replace('"demo"', "“demo”"), "That line holds a left double quotation mark"),
        ("a = " + "[" * 100_000, "nested too deeply"),
        (MANIFEST.encode("utf-16"), "is not UTF-8 text"),
    ],
    ids=lambda value: repr(value[-30:]),
)
def test_a_bad_manifest_names_the_key(tmp_path, manifest, message):
    with pytest.raises(BadManifest, match=r"^manifest/cluster\.toml") as refusal:
        load(tmp_path, manifest)
    assert message in str(refusal.value)


def test_all_problems_are_reported_together(tmp_path):
    files = {"m/my file.txt": "", "m/big": bytes(MAX_FILE_BYTES + 1), "old.js": ""}
    manifest = MANIFEST + 'secret = []\n[deployments.old]\nsource = "old.js"\nschedule = "*/0 * * * *"\n'
    with pytest.raises(BadManifest) as refusal:
        load(tmp_path, manifest + '[volumes.m]\nfrom = "m"', files)
    keys = [line.split(": ")[1] for line in str(refusal.value).splitlines()]
    assert keys == ["deployments.hello.secret", "deployments.old.schedule", "volumes.m.from", "volumes.m.from"]


def test_the_project_is_found_from_a_folder_inside_it(tmp_path):
    root = write_project(tmp_path / "project")
    assert find_project(root / "pods") == root
    assert find_project(tmp_path) is None
