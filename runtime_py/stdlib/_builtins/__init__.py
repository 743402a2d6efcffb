"""The built-in names that are written in Python. The compiler imports each where a program names it."""
