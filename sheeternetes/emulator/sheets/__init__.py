"""Spreadsheets as data: cells, tabs, and how typed text becomes a value."""
