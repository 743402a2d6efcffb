"""Small projects for the toolchain's tests."""

from pathlib import Path

REPOSITORY = Path(__file__).parents[2]

MANIFEST = """\
name = "demo"

[deployments.hello]
source = "pods/hello.py"
"""

HELLO = """\
from sheetpod import Pod

pod = Pod()


@pod.command
def greet(ctx, *names):
    print("greeting", *names)
    return "hello " + " ".join(names)


@pod.command
def crash(ctx):
    return 1 // 0


@pod.webhook
def count(ctx, request):
    ctx.state["posts"] = ctx.state.get("posts", 0) + 1
    ctx.journal("posts").append({"text": request.text})
"""


def write_project(root, files=None):
    """The hello project, with `files` added or replaced."""
    for name, content in {"manifest/cluster.toml": MANIFEST, "pods/hello.py": HELLO, **(files or {})}.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def as_on_windows(text):
    return b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
