"""What the cluster keeps: visible tabs, volumes, ledgers and journals. docs/storage.md gives the formats."""
