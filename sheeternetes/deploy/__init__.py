"""Deploying a build, to Google or to an emulator. `deployer` is the place to start reading.

Every cluster command imports `target`, so this package imports nothing by itself.
"""
