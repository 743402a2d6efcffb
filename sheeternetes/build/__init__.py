"""From a project's manifest and pods to what a deploy pushes and uploads."""

from sheeternetes.build.builder import BuildFailed, build_project
from sheeternetes.build.model import OUTPUT_FOLDER, Build, Code, PodImage
from sheeternetes.build.output import write_output

__all__ = ["OUTPUT_FOLDER", "Build", "BuildFailed", "Code", "PodImage", "build_project", "write_output"]
