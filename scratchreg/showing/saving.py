"""Text to files: whole, or not at all."""

import os
from collections.abc import Mapping
lazy from contextlib import suppress


def check_path(path: str, replace: bool) -> None:
    """Refuse a path whose file must not be replaced, or cannot be."""
    if os.path.basename(path) in ("", ".", "..") or os.path.isdir(path):
        raise IsADirectoryError(f"{path} names a folder. Add a name for the file")
    if not os.path.exists(path):
        return
    if not replace:
        raise FileExistsError(f"{path} exists, and may hold work. Choose another name")
    if not (os.path.isfile(path) and os.access(path, os.W_OK)):
        raise PermissionError(f"{path} cannot be replaced. Choose another name")


def save(
    files: Mapping[str, str], *, replace: bool, make_folders: bool = False
) -> None:
    """Write each text to its path, as UTF-8.

    Each goes to a draft first, and the drafts take their real names only when all are
    written. So a full disk leaves no fragment, and spoils no older file.
    """
    for path in files:
        check_path(path, replace)
    drafts: dict[str, str] = {}
    try:
        for path, text in files.items():
            folder = os.path.dirname(os.path.realpath(path))
            if make_folders:
                os.makedirs(folder, exist_ok=True)
            drafts[path] = os.path.join(folder, f".{os.urandom(8).hex()}.draft")
            with open(drafts[path], "x", encoding="utf-8", newline="\n") as file:
                if os.path.exists(path):  # a private file stays private
                    os.chmod(drafts[path], os.stat(path).st_mode)
                file.write(text)
        for path, draft in drafts.items():
            os.replace(draft, os.path.realpath(path))
    except OSError as error:
        advice = "Check its folder, and the room on its disk"
        raise type(error)(f"cannot write {path}: {error.strerror}. {advice}") from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):  # it has already taken its real name
                os.remove(draft)
