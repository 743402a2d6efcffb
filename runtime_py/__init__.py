"""Restricted Python that is transpiled, and runs inside Apps Script."""
