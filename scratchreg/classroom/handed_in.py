"""A file, a folder or a course system's zip, to the files that learners handed in."""

import zipfile
import zlib
from pathlib import Path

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
    return file.suffix.lower() in (".py", ".ipynb")


def handed_in(path: Path, scratch: Path) -> dict[str, Path]:
    """Return each file that is not hidden, by name. A zip is unpacked in scratch."""
    if not path.exists():
        raise ValueError(f"{path}: no such file or folder. Check the path")
    if path.is_dir():
        files = files_in(path)
    elif path.suffix.lower() == ".zip":
        unpack(path, scratch)
        files = files_in(scratch)
    else:
        files = {path.name: path}
    if not any(map(can_be_marked, files.values())):
        advice = "Give a .py or .ipynb file, or a folder or a .zip of them"
        raise ValueError(f"{path}: no answers. {advice}")
    return files


def files_in(folder: Path) -> dict[str, Path]:
    """Return the files under a folder, by their paths within it."""
    files = {}
    for file in sorted(folder.rglob("*")):
        name = file.relative_to(folder)
        is_hidden = any(part.startswith((".", *LITTER)) for part in name.parts)
        if file.is_file() and not is_hidden:
            files[name.as_posix()] = file
    return files


def unpack(path: Path, folder: Path) -> None:
    """Unpack a zip. zipfile keeps each file in the folder, and to its stated size."""
    advice = "Unpack it yourself, and mark the folder"
    try:
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
            size = sum(member.file_size for member in archive.infolist())
            if size > MOST_BYTES or len(names) > MOST_FILES:
                limit = f"{MOST_BYTES // 10**6} MB or {MOST_FILES:,} files"
                raise ValueError(f"{path}: over the limit of {limit}. {advice}")
            if len(set(map(str.lower, names))) < len(names):
                raise ValueError(f"{path}: two of its files have one name. {advice}")
            archive.extractall(folder)
    except BAD_ZIP as error:
        raise ValueError(f"{path} cannot be unpacked: {error}. {advice}") from None
