"""A measurement that cannot be made."""


class Failed(Exception):
    """Shown in place of the figure, while the other measurements go on."""
