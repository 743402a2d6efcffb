"""The pytest plugin: the `cluster` fixture, its marker, and `--engine`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from sheeternetes.testing.cluster import Cluster


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("sheeternetes").addoption(
        "--engine",
        choices=["quickjs", "v8"],
        default="quickjs",
        help="the JavaScript engine of the cluster fixture; v8 needs Node on PATH (default: quickjs)",
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "cluster(**options): keyword arguments for the cluster fixture's Cluster")


@pytest.fixture
def cluster(request: pytest.FixtureRequest) -> Iterator["Cluster"]:
    """The project that holds the test, deployed to an emulator of its own."""
    from sheeternetes.manifest import find_project
    from sheeternetes.testing.cluster import Cluster

    options: dict[str, Any] = {
        "project_dir": find_project(request.path.parent) or request.config.rootpath,
        "engine": request.config.getoption("--engine"),
    }
    for marker in reversed(list(request.node.iter_markers("cluster"))):  # the closest wins
        options |= marker.kwargs
    with Cluster(**options) as deployed:
        yield deployed
