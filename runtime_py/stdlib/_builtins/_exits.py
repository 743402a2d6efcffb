from typing import NoReturn


def exit(code: object = None) -> NoReturn:
    raise SystemExit(code)


quit = exit
