"""A project's `manifest/cluster.toml`, read and checked."""

from sheeternetes.manifest.model import MANIFEST_FILE, BadManifest, Deployment, Manifest, Volume, find_project
from sheeternetes.manifest.reader import load_manifest

__all__ = ["MANIFEST_FILE", "BadManifest", "Deployment", "Manifest", "Volume", "find_project", "load_manifest"]
