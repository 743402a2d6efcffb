"""The control plane's decisions, as pure functions over a snapshot of the tabs."""
