"""The standard library that transpiled programs import in place of CPython's."""
