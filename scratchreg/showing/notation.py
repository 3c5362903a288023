"""Write the worked steps as text, Markdown or LaTeX."""

import re
import textwrap
import unicodedata
from typing import NamedTuple

from scratchreg.showing.formatting import aligned, escape


class Heading(NamedTuple):
    text: str


class Words(NamedTuple):
    text: str  # it may have the user's own names in it


class Formula(NamedTuple):
    text: str
    tex: str


class Table(NamedTuple):
    head: list[Formula]
    body: list[list[str]]
    totals: list[str]


Block = Heading | Words | Formula | Table

LINE_LENGTH = 79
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
ACCENTS = {"\u0301": r"\acute", "\u0308": r"\ddot"}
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
    """Write the e of 1.5e-9 as a power of ten."""
    return re.sub(r"e\+?(-?\d+)", r" \\cdot 10^{\1}", number)


def tex_letter(letter: str) -> str:
    """Return a letter of a user's name as LaTeX that prints it."""
    plain = unicodedata.normalize("NFKD", letter)  # ² is 2, and ά is α and an accent
    form = unicodedata.decomposition(letter).partition(" ")[0]
    if form in ("<super>", "<sub>"):
        return rf"\text{form[1:-1]}script{{{''.join(map(tex_letter, plain))}}}"
    if plain[0] in MATH and letter not in MATH:
        accent = ACCENTS.get(plain[-1], "")
        return f"${accent}{{{MATH[plain[0]]}}}$"
    return f"${MATH[letter]}$" if letter in MATH else TEX_WORDS.get(letter, letter)


def as_text(blocks: list[Block]) -> str:
    lines = []
    for block in blocks:
        match block:
            case Heading(text):
                lines += ["", text, ""]
            case Words(text):
                lines += textwrap.wrap(text, LINE_LENGTH)
            case Formula(text, _):
                lines.append(text)
            case Table(head, body, totals):
                top, *rows, bottom = aligned([[f.text for f in head], *body, totals])
                rule = "-" * len(top)
                lines += ["", top, rule, *rows, rule, bottom]
    return "\n".join(lines).replace("\n\n\n", "\n\n")


def as_markdown(blocks: list[Block]) -> str:
    parts = []
    for block in blocks:
        match block:
            case Heading(text):
                parts.append(f"### {text}")
            case Words(text):
                parts.append(markdown_words(text))
            case Formula(_, tex):
                parts.append(f"$${tex}$$")
            case Table(head, body, totals):
                bold = [f"**{cell}**" if cell else "" for cell in totals]
                rows = [[f"${f.tex}$" for f in head], ["--:"] * len(head), *body, bold]
                parts.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
    return "\n\n".join(parts)


def markdown_words(text: str) -> str:
    """Keep a user's words from being read as Markdown, HTML or a formula."""
    escaped = re.sub(r"[\\`*_{}\[\]()#!|~:@$]|\.(?=\S)", r"\\\g<0>", text)
    # Alone in an element, a dollar or a backslash cannot open a formula.
    return re.sub(r"\\[$\\]", r"<span>\g<0></span>", escape(escaped))


def as_latex(blocks: list[Block]) -> str:
    lines = [PREAMBLE]
    for block in blocks:
        match block:
            case Heading(text):
                lines.append(rf"\subsection*{{{text}}}")
            case Words(text):
                letters = unicodedata.normalize("NFC", text)
                lines.append("".join(map(tex_letter, letters)))
            case Formula(_, tex):
                lines.append(rf"\[ {tex} \]")
            case Table(head, body, totals):
                lines += [
                    rf"\begin{{center}}\begin{{tabular}}{{{'r' * len(head)}}}",
                    tex_row([formula.tex for formula in head]),
                    r"\hline",
                    *map(tex_row, body),
                    r"\hline",
                    tex_row(totals),
                    r"\end{tabular}\end{center}",
                ]
    return "\n".join([*lines, r"\end{document}"])


def tex_row(row: list[str]) -> str:
    """Return a table's row, with its numbers and formulas as mathematics."""
    cells = [cell if cell in ("total", "") else f"${tex_number(cell)}$" for cell in row]
    return " & ".join(cells) + r" \\"


FORMATS = {"text": as_text, "markdown": as_markdown, "latex": as_latex}
