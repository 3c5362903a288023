"""Call a learner's function once, and record what came of it."""

import contextlib
import copy
import io
import math
import sys
import traceback
from typing import Any, NamedTuple

from scratchreg.classroom.inspecting import lesson_name

MOST_PRINTED = 10  # lines of what a function printed, to show in its verdict
LONGEST_SHOWN = 500  # letters of an answer
Task = tuple[list[str], list[tuple[str, Any]]]  # its arguments; each call and answer


class Attempt(NamedTuple):
    """What came of one call."""

    call: str
    want: Any
    got: Any
    arguments: list[Any]
    faults: list[str]
    printed: list[str]
    raised: str  # the name of the error, if there was one
    is_unfinished: bool  # whether the function itself raised NotImplementedError

    def passes(self) -> bool:
        return not self.faults and same(self.got, self.want)


def same(got: Any, want: Any) -> bool:
    """Compare to 9 digits. 4 is 4.0, and a tuple or an array will do for a list."""
    got = got.tolist() if hasattr(got, "tolist") else got
    if isinstance(want, (list, tuple)):
        alike = isinstance(got, (list, tuple)) and len(got) == len(want)
        return alike and all(map(same, got, want))
    try:
        return math.isclose(got, want, rel_tol=1e-9, abs_tol=1e-13)
    except (TypeError, ValueError, OverflowError):
        return False


def attempt(function: Any, name: str, case: tuple[str, Any], numpy: Any) -> Attempt:
    """Make one call, with numpy's arrays for its lists if numpy is given."""
    call, want = case
    given: list[Any] = []  # the arguments
    before: list[Any] = []  # and a copy of them, as they were

    def watched(*arguments: Any) -> Any:
        for argument in arguments:
            as_array = numpy and type(argument) is list
            given.append(numpy.array(argument, float) if as_array else argument)
        before.extend(copy.deepcopy(given))
        return function(*given)

    got = None
    raised = ""
    faults = []
    is_unfinished = False
    output = io.StringIO()
    try:
        with contextlib.redirect_stdout(output):
            got = eval(call, {name: watched})
    except (Exception, SystemExit) as error:
        raised = type(error).__name__
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if lesson_name(frame.name) == name]
        places = [f"at line {frame.lineno}: {frame.line}" for frame in own]
        is_unfinished = raised == "NotImplementedError" and frames[-1] in own
        faults = [f"raised   {raised}: {error}", *places[-1:]]
    if repr(given) != repr(before):
        faults.append("it changed its input: leave the caller's lists as they are")
    printed = output.getvalue()[:LONGEST_SHOWN].splitlines()[:MOST_PRINTED]
    return Attempt(call, want, got, before, faults, printed, raised, is_unfinished)


def is_borrowed(function: Any, name: str, case: tuple[str, Any], numpy: Any) -> bool:
    """Say whether a call hands its work to scratchreg's own function of that name."""
    homes = set()

    def watch(frame: Any, event: str, argument: Any) -> None:
        if frame.f_code.co_name == name:
            homes.add(str(frame.f_globals.get("__name__")).partition(".")[0])

    sys.setprofile(watch)
    attempt(function, name, case, numpy)
    sys.setprofile(None)
    return "scratchreg" in homes
