"""What a command gives back, and the checks on where it is to go."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from scratchreg.plotting.plots import check_ending

# Endings that promise something other than plain text.
NOT_TEXT = ".ipynb .pdf .docx .doc .odt .pptx .xlsx .xls .ods .html .svg .png .jpg .zip"


class Output(NamedTuple):
    text: str  # to print
    files: Mapping[str, str] = {}  # the text to save, by path
    replaces: bool = False  # whether those may replace older files
    makes_folders: bool = False  # whether their folders may be new
    note: str = ""  # for standard error
    for_a_program: bool = False  # whether the text must be printed in UTF-8


def ending_of(path: str | None) -> str:
    """Return a file's ending in small letters, such as .csv, or "" if there is none."""
    return os.path.splitext(path or "")[1].lower()


def printed_or_saved(
    text: str, path: str | None, for_a_program: bool = False
) -> Output:
    """Print the text or, if -o gave a path, save it there."""
    text = text.removesuffix("\n") + "\n"
    if path is None:
        return Output(text, for_a_program=for_a_program)
    return Output(f"Saved {path}\n", {path: text})


def check_text_path(path: str | None) -> None:
    """Refuse to save plain text under a name that promises another kind of file."""
    if ending_of(path) in NOT_TEXT.split():
        raise ValueError(
            f"{path}: this command writes plain text. Choose another ending"
        )


def check_picture_paths(source: str, pictures: list[str]) -> None:
    """Refuse to save a picture as anything but SVG, or over the input or another."""
    if len(set(map(os.path.realpath, pictures))) < len(pictures):
        raise ValueError("--plot and --residuals name one file. Give each its own")
    for path in pictures:
        check_ending(path)
        if os.path.exists(path) and is_the_input(path, source):
            raise ValueError(f"{path} is the input. Save the plot under another name")


def is_the_input(path: str, source: str) -> bool:
    """Say whether a path is the file that is being read, under any name."""
    standard_input = 0
    return os.path.samestat(
        os.stat(path), os.stat(standard_input if source == "-" else source)
    )
