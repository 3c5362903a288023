"""The marker that every worksheet ends with. snippets.py copies it from here."""


def mark(
    tasks: dict[str, tuple[list[str], list[tuple[str, str]]]], scope: dict[str, object]
) -> bool:
    """Try each function's examples, print a line on it, and say if all are right."""
    import contextlib
    import io
    import math
    import re
    import sys

    def same(got: str, want: str) -> bool:  # 4 and 4.0 are the same answer
        a, b = (re.split(r"(-?\d+\.?\d*(?:e[-+]?\d+)?)", text) for text in (got, want))
        pairs = zip(map(float, a[1::2]), map(float, b[1::2]))
        return a[::2] == b[::2] and all(math.isclose(p, q) for p, q in pairs)

    def verdict(name: str) -> str:
        needs, examples = tasks[name]
        names, shown = dict(scope), ""
        for code, want in examples:
            shown += "\n    >>> " + code.strip().replace("\n", "\n    ... ")
            values: list[object] = []
            sys.displayhook = values.append  # where >>> sends an expression's value
            try:
                with contextlib.redirect_stdout(io.StringIO()) as output:
                    exec(compile(code, "<example>", "single"), names)
                printed = output.getvalue().strip()
                got = printed if "print(" in code else "\n".join(map(repr, values))
                if not want or same(got, want):
                    continue
                if printed and got == "None":
                    got += " (it printed its answer: use return)"
            except NotImplementedError as error:
                other = str(error) in tasks and str(error) != name
                return f"waiting for {error}" if other else "not started"
            except Exception as error:
                if type(error).__name__ == want:
                    continue
                got = f"{type(error).__name__}: {error}"
            for need in needs:
                if verdict(need).startswith("wrong"):
                    return f"waiting for {need}"
            want = want or "no error"
            return f"wrong{shown}\n    expected {want}\n    got      {got}"
        return "right"

    hook = sys.displayhook
    try:
        verdicts = {name: verdict(name) for name in tasks}
    finally:
        sys.displayhook = hook
    for name, result in verdicts.items():
        print(f"{name}: {result}")
    return all(result == "right" for result in verdicts.values())
