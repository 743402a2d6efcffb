"""Testing a project against an emulated cluster: `Cluster`, which pytest also offers as the `cluster` fixture."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sheeternetes.testing.cluster import Cluster, PodCrashed

__all__ = ["Cluster", "PodCrashed"]

if not TYPE_CHECKING:
    # pytest imports this package for its plugin in every run, whether or not a test wants a cluster.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from sheeternetes.testing import cluster

        return getattr(cluster, name)
