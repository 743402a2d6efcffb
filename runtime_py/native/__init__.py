"""Typed interfaces to the compiler's kernel, which implements these modules in JavaScript."""
