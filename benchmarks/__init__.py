"""Measures the toolchain against its budgets. Run `python -m benchmarks --help`."""
