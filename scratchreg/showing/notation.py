"""Write the worked steps as text, Markdown or LaTeX."""

import re
import textwrap
import unicodedata
from typing import NamedTuple

from scratchreg.showing.formatting import aligned, escape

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
    return re.sub(r"e(-?\d+)", r" \\cdot 10^{\1}", number)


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


class Heading(NamedTuple):
    words: str

    def as_text(self) -> str:
        return f"\n{self.words}\n"

    def as_markdown(self) -> str:
        return f"### {self.words}"

    def as_latex(self) -> str:
        return rf"\subsection*{{{self.words}}}"


class Words(NamedTuple):
    """A sentence. It may have the user's own names in it, and they must stay text."""

    words: str

    def as_text(self) -> str:
        return textwrap.fill(self.words, LINE_LENGTH)

    def as_markdown(self) -> str:
        escaped = re.sub(r"[\\`*_{}\[\]()#!|~:@$]|\.(?=\S)", r"\\\g<0>", self.words)
        # Alone in an element, a dollar or a backslash cannot open a formula.
        return re.sub(r"\\[$\\]", r"<span>\g<0></span>", escape(escaped))

    def as_latex(self) -> str:
        return "".join(map(tex_letter, unicodedata.normalize("NFC", self.words)))


class Formula(NamedTuple):
    text: str
    tex: str

    def as_text(self) -> str:
        return self.text

    def as_markdown(self) -> str:
        return f"$${self.tex}$$"

    def as_latex(self) -> str:
        return rf"\[ {self.tex} \]"


class Table(NamedTuple):
    head: list[Formula]
    body: list[list[str]]
    totals: list[str]

    def as_text(self) -> str:
        head = [formula.text for formula in self.head]
        top, *rows, bottom = aligned([head, *self.body, self.totals])
        rule = "-" * len(top)
        return "\n".join(["", top, rule, *rows, rule, bottom])

    def as_markdown(self) -> str:
        head = [f"${formula.tex}$" for formula in self.head]
        bold = [f"**{cell}**" if cell else "" for cell in self.totals]
        rows = [head, ["--:"] * len(head), *self.body, bold]
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def as_latex(self) -> str:
        lines = [
            rf"\begin{{center}}\begin{{tabular}}{{{'r' * len(self.head)}}}",
            tex_row([formula.tex for formula in self.head]),
            r"\hline",
            *map(tex_row, self.body),
            r"\hline",
            tex_row(self.totals),
            r"\end{tabular}\end{center}",
        ]
        return "\n".join(lines)


type Block = Heading | Words | Formula | Table


def as_text(blocks: list[Block]) -> str:
    return "\n".join(block.as_text() for block in blocks).replace("\n\n\n", "\n\n")


def as_markdown(blocks: list[Block]) -> str:
    return "\n\n".join(block.as_markdown() for block in blocks)


def as_latex(blocks: list[Block]) -> str:
    body = "\n".join(block.as_latex() for block in blocks)
    return f"{PREAMBLE}\n{body}\n\\end{{document}}"


def tex_row(row: list[str]) -> str:
    """Return a table's row, with its numbers and formulas as mathematics."""
    cells = [cell if cell in ("total", "") else f"${tex_number(cell)}$" for cell in row]
    return " & ".join(cells) + r" \\"


FORMATS = {"text": as_text, "markdown": as_markdown, "latex": as_latex}
