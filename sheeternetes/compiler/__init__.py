"""Python to JavaScript, in four phases: check, lower, generate (with Transcrypt) and link."""

from sheeternetes.compiler.diagnostics import Refusal, Refused
from sheeternetes.compiler.link.script import Place, Program
from sheeternetes.compiler.programs import compile_commonjs, compile_globals, compile_script

__all__ = ["Place", "Program", "Refusal", "Refused", "compile_commonjs", "compile_globals", "compile_script"]
