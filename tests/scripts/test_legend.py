"""Steps are drawn twice, in print and on the page. The catalogues say what each legend holds."""

import re
from pathlib import Path

PO = Path(__file__).resolve().parents[2] / "po"


def meanings(catalogue, place):
    entries = (PO / catalogue / "id.po").read_text().replace('"\n"', "").split("\n\n")
    found = (re.findall(r'^msg\w+ "(.*)"', entry, re.M) for entry in entries if place in entry)
    return {tuple(pair) for pair in found if "Sudoku" not in pair[0]}


def test_print_and_the_page_have_one_legend():
    printed = meanings("engine", "draw/diagram.cpp")
    assert len(printed) > 10
    assert printed == meanings("page", "steps/legend.tsx")
