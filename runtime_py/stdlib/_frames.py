"""Where a call came from."""

from runtime_py.native import kernel


def caller(stack: object, library: str, level: int) -> tuple[str, int, str]:
    """The file, line and function of the `level`th call from the end, not counting those in files named `library`..."""
    frames = [frame for frame in kernel.stack_frames(stack) if not frame.startswith(f'  File "{library}')]
    path, _, rest = frames[-min(max(level, 1), len(frames))].strip().removeprefix('File "').rpartition('", line ')
    line, _, function = rest.partition(", in ")
    return path, int(line), function
