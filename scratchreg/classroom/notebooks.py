"""Cells to a Jupyter notebook, in nbformat 4."""

import json

type Cell = dict[str, object]
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
FOLDED = {"jupyter": {"source_hidden": True}, "cellView": "form"}  # the last is Colab's


def text_cell(text: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": text}


def code_cell(code: str, folded: bool = False) -> Cell:
    return {
        "cell_type": "code",
        "metadata": FOLDED if folded else {},
        "source": code.rstrip(),
        "execution_count": None,
        "outputs": [],
    }


def notebook(cells: list[Cell]) -> str:
    """Return the text of a notebook's file."""
    book = {"nbformat": 4, "nbformat_minor": 4, "metadata": {"kernelspec": KERNEL}}
    return json.dumps(book | {"cells": cells}, indent=1) + "\n"
