"""The toolchain that runs on your machine: compiler, emulator, deployer and `skctl`."""
