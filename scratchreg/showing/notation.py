"""Write the worked steps as text, Markdown or LaTeX.

A block is ("heading", words), ("words", words), ("formula", (text, TeX)) or
("table", (a formula for each column, rows)). A table's last row is its totals.
"""

import re
import textwrap
import unicodedata
from typing import Any

from scratchreg.showing.formatting import aligned, escape

Block = tuple[str, Any]
Formula = tuple[str, str]

TEX_WORDS = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "`": r"\textasciigrave{}",
    "'": r"\textquotesingle{}",
    **{c: "\\" + c for c in "#$%&_{}"},
    **{c: c + "{}" for c in "-<>,"},  # or two of them would merge into one
}
# Greek and the signs that pdflatex's text fonts lack, as mathematics.
SIGNS = r"""
α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta θ\theta ι\iota κ\kappa λ\lambda
μ\mu ν\nu ξ\xi οo π\pi ρ\rho ς\varsigma σ\sigma τ\tau υ\upsilon φ\varphi χ\chi ψ\psi
ω\omega ΑA ΒB Γ\Gamma Δ\Delta ΕE ΖZ ΗH Θ\Theta ΙI ΚK Λ\Lambda ΜM ΝN Ξ\Xi ΟO Π\Pi ΡP
Σ\Sigma ΤT Υ\Upsilon Φ\Phi ΧX Ψ\Psi Ω\Omega ∆\Delta −- ≤\leq ≥\geq ≠\neq ≈\approx
∞\infty √\surd ∑\Sigma ∂\partial ∝\propto ⋅\cdot ′' ⁄/ →\to
"""
MATH = {word[0]: word[1:] for word in SIGNS.split()}
PREAMBLE = r"""% For names in other alphabets, use lualatex and a font that has them.
\documentclass{article}
\usepackage{iftex}
\ifPDFTeX\usepackage[T1]{fontenc}\fi
\tracinglostchars=3 % a letter that the font lacks is an error
\usepackage[margin=2cm]{geometry}
\setlength{\parindent}{0pt}
\renewcommand{\arraystretch}{1.2}
\begin{document}"""


def tex_number(number: str) -> str:
    return re.sub(r"e\+?(-?\d+)", r" \\cdot 10^{\1}", number)


def tex_letter(letter: str) -> str:
    """Return a letter of a user's name as LaTeX that prints it."""
    plain = unicodedata.normalize("NFKD", letter)  # ² is 2, and ά is α and an accent
    form = unicodedata.decomposition(letter).partition(" ")[0]
    if form in ("<super>", "<sub>"):
        return rf"\text{form[1:-1]}script{{{''.join(map(tex_letter, plain))}}}"
    if plain[0] in MATH and letter not in MATH:
        accent = r"\acute" if "\u0301" in plain else r"\ddot" if plain[1:] else ""
        return f"${accent}{{{MATH[plain[0]]}}}$"
    return f"${MATH[letter]}$" if letter in MATH else TEX_WORDS.get(letter, letter)


def as_text(blocks: list[Block]) -> str:
    lines = []
    for kind, content in blocks:
        if kind == "heading":
            lines += ["", content, ""]
        elif kind == "words":
            lines += textwrap.wrap(content, 79)
        elif kind == "formula":
            lines.append(content[0])
        else:
            head, *body, totals = aligned(
                [[text for text, _ in content[0]], *content[1]]
            )
            rule = "-" * len(head)
            lines += [""] * bool(lines[-1]) + [head, rule, *body, rule, totals]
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
            parts.append(f"$${content[1]}$$")
        else:
            head, (*body, totals) = content
            rows = [[f"${tex}$" for _, tex in head], ["--:"] * len(head), *body]
            rows.append([cell and f"**{cell}**" for cell in totals])
            parts.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
    return "\n\n".join(parts)


def as_latex(blocks: list[Block]) -> str:
    lines = [PREAMBLE]
    for kind, content in blocks:
        if kind == "heading":
            lines.append(rf"\subsection*{{{content}}}")
        elif kind == "words":
            lines.append(
                "".join(map(tex_letter, unicodedata.normalize("NFC", content)))
            )
        elif kind == "formula":
            lines.append(rf"\[ {content[1]} \]")
        else:
            head, *body, totals = (
                " & ".join(
                    c if c in ("total", "") else f"${tex_number(c)}$" for c in row
                )
                + r" \\"
                for row in [[tex for _, tex in content[0]], *content[1]]
            )
            lines.append(
                rf"\begin{{center}}\begin{{tabular}}{{{'r' * len(content[0])}}}"
            )
            lines += [
                head,
                r"\hline",
                *body,
                r"\hline",
                totals,
                r"\end{tabular}\end{center}",
            ]
    return "\n".join([*lines, r"\end{document}"])


FORMATS = {"text": as_text, "markdown": as_markdown, "latex": as_latex}
