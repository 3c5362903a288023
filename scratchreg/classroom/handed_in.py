"""A file, a folder or a course system's zip, to the files that learners handed in."""

import zipfile
import zlib
from pathlib import Path
from unicodedata import normalize

from scratchreg.classroom.learners import Learners, by_learner

MOST_BYTES = 200_000_000  # of a zip, once it is unpacked
MOST_FILES = 10_000
LITTER = ("__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini")
# A zip that is damaged, has a password, or was packed in a way that Python lacks.
BAD_ZIP = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    NotImplementedError,
    OSError,
)


def can_be_marked(file: Path) -> bool:
    return file.suffix.lower() in (".py", ".ipynb") and file.is_file()


def handed_in(path: Path, scratch: Path) -> Learners:
    """Return each learner's files. A zip is unpacked in scratch."""
    if not path.exists():
        raise ValueError(f"{path}: no such file or folder. Check the path")
    if path.is_dir():
        paths = paths_in(path)
    elif path.suffix.lower() == ".zip":
        unpack(path, scratch)
        paths = paths_in(scratch)
    else:
        paths = {path.name: path}
    if not any(map(can_be_marked, paths.values())):
        advice = "Give a .py or .ipynb file, or a folder or a .zip of them"
        raise ValueError(f"{path}: no answers. {advice}")
    return by_learner(paths)


def paths_in(folder: Path) -> dict[str, Path]:
    """Return all under a folder that is not hidden, by its path within that folder."""
    paths = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if not any(part.startswith((".", *LITTER)) for part in name.parts):
            paths[name.as_posix()] = path
    return paths


def unpack(path: Path, folder: Path) -> None:
    """Unpack a zip. zipfile keeps each file in the folder, and to its stated size."""
    advice = "Unpack it yourself, and mark the folder"
    try:
        with zipfile.ZipFile(path, metadata_encoding="utf-8") as archive:
            names = archive.namelist()
            size = sum(member.file_size for member in archive.infolist())
            if size > MOST_BYTES or len(names) > MOST_FILES:
                limit = f"{MOST_BYTES // 10**6} MB or {MOST_FILES:,} files"
                raise ValueError(f"{path}: over the limit of {limit}. {advice}")
            if clash := first_clash(names):
                cause = f"{clash[0]!r} and {clash[1]!r} would be one file"
                raise ValueError(f"{path}: {cause}. Rename one of them in the zip")
            archive.extractall(folder)
    except UnicodeDecodeError:
        raise ValueError(f"{path}: its names are not in UTF-8. {advice}") from None
    except BAD_ZIP as error:
        raise ValueError(f"{path} cannot be unpacked: {error}. {advice}") from None


def first_clash(names: list[str]) -> tuple[str, str] | None:
    """Return two files' names that Windows or a Mac would take to be the same."""
    seen: dict[str, str] = {}
    for name in names:
        key = normalize("NFC", name).lower()
        if key in seen:
            return seen[key], name
        seen[key] = name
    return None
