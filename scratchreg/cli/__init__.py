"""Arguments go in, and text comes out. No mathematics is done here.

arguments.py lists the options, and commands.py has a function for each command. A
command returns an Output, and only then is anything saved or printed.
"""

import errno
import gc
import os
import sys

lazy from scratchreg.cli.arguments import parse
lazy from scratchreg.reading.questions import typed
lazy from scratchreg.showing.saving import save

INTERRUPTED = 130  # the exit status that shells use for Ctrl-C
NEXT = """
Try next: {0} fit insurance --predict 85 --plot line.svg
      or: {0} steps five_points, or --help for the rest
"""


def program() -> None:
    """Run the command line as a whole process."""
    # A command is soon over, and not looking for garbage saves a tenth of its time.
    gc.disable()
    try:
        sys.exit(main(sys.argv[1:], name_as_typed()))
    finally:
        gc.freeze()  # or Python would look once more as it exits
        try:
            print(end="", flush=True)
        except OSError:  # or Python would complain of the closed pipe as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def name_as_typed() -> str:
    """Return the words that start this program, such as python3 -m scratchreg."""
    path, rest = sys.argv[0], ""
    if path.endswith("__main__.py"):
        path, rest = sys.orig_argv[0], " -m scratchreg"
    folder, name = os.path.split(path)
    if folder in ["", *os.get_exec_path()]:
        return name + rest
    return typed([path]) + rest


def main(argv: list[str], name: str = "scratchreg") -> int:
    """Run a command, and return its exit status. name is what the user typed."""
    args = parse(argv or ["fit", "insurance"], name)
    try:
        output = args.run(args)
        save(output.files, replace=output.replaces, make_folders=output.makes_folders)
        if output.note:
            complain(output.note)
        text = output.text if argv else output.text + NEXT.format(name)
        show(text, output.for_a_program)
    except (OSError, ValueError) as error:
        complain(str(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def show(text: str, for_a_program: bool) -> None:
    """Print in the letters that the console has or, for another program, in UTF-8."""
    if sys.stdout is None:
        raise ValueError("standard output is closed, so there is nowhere to print")
    encoding = sys.stdout.encoding or "utf-8"
    try:
        if for_a_program and hasattr(sys.stdout, "buffer"):
            sys.stdout.flush()
            sys.stdout.buffer.write(text.encode())
        else:
            sys.stdout.write(text.encode(encoding, "replace").decode(encoding))
        sys.stdout.flush()
    except OSError as error:  # Windows says EINVAL for a closed pipe
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the reader has seen enough
            raise ValueError(f"cannot print the answer: {error.strerror}") from None


def complain(message: str) -> None:
    """Print a message on standard error."""
    if sys.stderr:
        print(f"scratchreg: {message}", file=sys.stderr)
