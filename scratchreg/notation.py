"""Write the worked steps as text, Markdown or LaTeX.

A block is ("heading", words), ("words", words), ("formula", formula) or ("table",
rows). A formula reads like Python, with [a / b] for a fraction. A table's first row
is formulas, and its last is the totals.
"""

import re
import textwrap
from typing import Any

from scratchreg.formatting import aligned, escape

Block = tuple[str, Any]

TO_TEX = {  # applied in this order
    r"sqrt\((\[.*?\])\)": r"\\sqrt{\1}",
    r"\[(.*?) / (.*?)\]": r"\\frac{\1}{\2}",
    r"sum\((\w)\)": r"\\sum \1",
    r"sum\((.*?)\)(?= =)": r"\\sum \1",
    r"mean_(\w)": r"\\bar{\1}",
    r"y_hat": r"\\hat{y}",
    r"\bS([xy]{2})": r"S_{\1}",
    r"\bb([01])": r"b_\1",
    r"(RMSE|SSE)": r"\\mathrm{\1}",
    r"\*": r"\\times",
    r"(\d)e\+?(-?)0?(\d+)": r"\1 \\cdot 10^{\2\3}",
}
TEX_WORDS = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "`": r"\textasciigrave{}",
    "'": r"\textquotesingle{}",
    **{c: "\\" + c for c in "#$%&_{}"},
    **{c: c + "{}" for c in "-<>,"},  # or two of them would merge into one
}
PREAMBLE = r"""% For names in other alphabets, use lualatex and a font that has them.
\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage[margin=2cm]{geometry}
\setlength{\parindent}{0pt}
\renewcommand{\arraystretch}{1.2}
\begin{document}"""


def tex(formula: str) -> str:
    """Translate one of our formulas, or a number, into TeX."""
    for pattern, replacement in TO_TEX.items():
        formula = re.sub(pattern, replacement, formula)
    return formula


def as_text(blocks: list[Block]) -> str:
    lines = []
    for kind, content in blocks:
        if kind == "heading":
            lines += ["", content, ""]
        elif kind == "words":
            lines += textwrap.wrap(content, 79)
        elif kind == "formula":
            lines.append(content.replace("[", "").replace("]", ""))
        else:
            head, *body, totals = aligned(content)
            lines += [head, "-" * len(head), *body, "-" * len(head), totals]
    return "\n".join(lines)


def as_markdown(blocks: list[Block]) -> str:
    parts = []
    for kind, content in blocks:
        if kind == "heading":
            parts.append(f"### {content}")
        elif kind == "words":
            escaped = re.sub(r"[\\`*_{}\[\]()#!|~:@$]|\.(?=\S)", r"\\\g<0>", content)
            # Alone in an element, a dollar or a backslash cannot open a formula.
            parts.append(re.sub(r"\\[$\\]", r"<span>\g<0></span>", escape(escaped)))
        elif kind == "formula":
            parts.append(f"$${tex(content)}$$")
        else:
            head, *body, totals = content
            rows = [[f"${tex(cell)}$" for cell in head], ["--:"] * len(head), *body]
            rows.append([f"**{cell}**" for cell in totals])
            parts.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
    return "\n\n".join(parts)


def as_latex(blocks: list[Block]) -> str:
    lines = [PREAMBLE]
    for kind, content in blocks:
        if kind == "heading":
            lines.append(rf"\subsection*{{{content}}}")
        elif kind == "words":
            lines.append("".join(TEX_WORDS.get(c, c) for c in content))
        elif kind == "formula":
            lines.append(rf"\[ {tex(content)} \]")
        else:
            head, *body, totals = (
                " & ".join(c if c == "total" else f"${tex(c)}$" for c in row) + r" \\"
                for row in content
            )
            lines.append(
                rf"\begin{{center}}\begin{{tabular}}{{{'r' * len(content[0])}}}"
            )
            lines += [head, r"\hline", *body, r"\hline", totals]
            lines.append(r"\end{tabular}\end{center}")
    return "\n".join([*lines, r"\end{document}"])


FORMATS = {"text": as_text, "markdown": as_markdown, "latex": as_latex}
