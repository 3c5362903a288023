"""What the user has told the reader."""

from collections.abc import Mapping
from typing import NamedTuple

lazy from scratchreg.reading.dates import check_format, is_for_times

CLOCKS = ["1", "12", "24", "nearest", "none"]  # a number is the hours of one turn
type Answer = Mapping[str, object]  # some keywords of load_csv


class Options(NamedTuple):
    """The keywords of load_csv, and the command line's options of the same names."""

    x: str | int | None = None
    y: str | int | None = None
    decimal: str | None = None
    encoding: str = "utf-8"
    lines: str | None = None
    missing: tuple[str, ...] = ()
    date_format: tuple[str, ...] = ()  # one for dates, and one for times
    clock: str | None = None

    def given(self) -> Answer:
        """Return those that are not at their defaults."""
        pairs = zip(self._fields, self, Options())
        return {name: value for name, value, default in pairs if value != default}

    def format_of_dates(self) -> str | None:
        """Return the last format that was given for dates."""
        forms = [form for form in self.date_format if not is_for_times(form)]
        return forms[-1] if forms else None

    def format_of_times(self) -> str | None:
        """Return the last format that was given for times without a date."""
        forms = [form for form in self.date_format if is_for_times(form)]
        return forms[-1] if forms else None

    def check(self) -> None:
        """Refuse a value that has no meaning."""
        if self.decimal not in (None, ".", ","):
            raise ValueError(f'decimal must be "." or ",", not {self.decimal!r}')
        if self.clock not in (None, *CLOCKS):
            choices = "1, 12, 24, nearest or none"
            raise ValueError(f"clock must be {choices}, not {self.clock!r}")
        for form in self.date_format:
            check_format(form)
