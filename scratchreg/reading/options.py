"""What the user has told the reader."""

from collections.abc import Mapping
from typing import NamedTuple

type Answer = Mapping[str, object]  # some keywords of load_csv


class Options(NamedTuple):
    """The keywords of load_csv, and the command line's options of the same names."""

    x: str | int | None = None
    y: str | int | None = None
    decimal: str | None = None
    encoding: str = "utf-8"
    lines: str | None = None
    missing: tuple[str, ...] = ()
    date_format: str | None = None

    def given(self) -> Answer:
        """Return those that are not at their defaults."""
        pairs = zip(self._fields, self, Options())
        return {name: value for name, value, default in pairs if value != default}
