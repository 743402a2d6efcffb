from tests.cli.harness import emulator, own_environment, server, skctl, stub_server  # noqa: F401
