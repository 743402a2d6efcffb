"""Builds a whole project in memory, and reports all that is wrong with it in one run."""

import ast
from pathlib import Path

from runtime_py.node import cron
from sheeternetes.build import cache, probe
from sheeternetes.build.appsscript import render_appsscript
from sheeternetes.build.model import Build, Code, Description, PodImage
from sheeternetes.build.probe import BadPod
from sheeternetes.errors import SheeternetesError
from sheeternetes.limits import MAX_FILE_BYTES, MAX_SCHEDULES
from sheeternetes.manifest import Deployment, Manifest
from sheeternetes.wording import size

RUNTIME_ENTRY = "runtime_py.api.entry"


class BuildFailed(SheeternetesError):
    exit_status = 2


def build_project(manifest: Manifest) -> Build:
    problems = []
    pods = []
    try:
        appsscript = render_appsscript(manifest)
    except SheeternetesError as error:
        problems.append(str(error))
    for deployment in manifest.deployments:
        try:
            pods.append(_build_pod(deployment, manifest.root))
        except BadPod as error:
            problems.append(f"{deployment.source.relative_to(manifest.root).as_posix()} {error}")
        except SheeternetesError as error:
            problems.append(str(error))
    if problems:
        raise BuildFailed("the build failed, and nothing was changed.\n\n" + "\n\n".join(dict.fromkeys(problems)))
    return Build(manifest, _build_runtime(), appsscript, pods)


def _build_runtime() -> Code:
    if entry := cache.load(RUNTIME_ENTRY, Path()):
        return entry.code
    from sheeternetes.compiler import compile_globals  # slow to import, and a cached build needs neither
    from sheeternetes.emulator import check_syntax

    program = compile_globals(library=RUNTIME_ENTRY, exports=_public_functions())
    check_syntax(program.code)
    code = Code(program.code, program.lines)
    cache.store(RUNTIME_ENTRY, cache.Entry(code))
    return code


def _public_functions() -> list[str]:
    """The entry module's `__all__`. The module itself imports only once transpiled."""
    tree = ast.parse((cache.package_folder("runtime_py") / "api" / "entry.py").read_bytes())
    assignments = {ast.unparse(node.targets[0]): node.value for node in tree.body if isinstance(node, ast.Assign)}
    return list(ast.literal_eval(assignments["__all__"]))


def _build_pod(deployment: Deployment, root: Path) -> PodImage:
    source = deployment.source
    main_file = source / "__init__.py" if source.is_dir() else source
    try:
        key = f"{source.relative_to(root).as_posix()} {cache.fingerprint(main_file)}"
    except OSError as error:
        raise BadPod(f"cannot be read: {error.strerror}.") from None
    entry = cache.load(key, root)
    if entry is None:
        entry = _read_javascript(source) if deployment.is_javascript else _compile_python(source, root)
        cache.store(key, entry)
    description = Description(deployment.schedules, webhook=True) if deployment.is_javascript else entry.description
    if len(description.schedules) > MAX_SCHEDULES:
        raise BadPod(f"has {len(description.schedules)} schedules, over the limit of {MAX_SCHEDULES}. Split the pod.")
    return PodImage(deployment, entry.code, description)


def _read_javascript(source: Path) -> cache.Entry:
    _check_size(source.stat().st_size)
    try:
        code = source.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise BadPod("is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    probe.check_loads(code)
    return cache.Entry(Code(code))


def _compile_python(source: Path, root: Path) -> cache.Entry:
    from sheeternetes.compiler import compile_commonjs

    program = compile_commonjs(source, root, library="sheetpod.image", exports=["handle"])
    inputs = cache.inputs_of(program.sources, root)
    _check_size(len(program.code))
    description = probe.describe(program.code)
    for name, expression in description.schedules.items():
        try:
            cron.parse(expression)
        except ValueError as error:
            raise BadPod(f"has a bad schedule, {name}: {error}") from None
    return cache.Entry(Code(program.code, program.lines), description, inputs)


def _check_size(count: int) -> None:
    if count > MAX_FILE_BYTES:
        raise BadPod(
            f"makes an image of {size(count)}, over the limit of {size(MAX_FILE_BYTES)}. Move data to a volume."
        )
