"""The manual's table of techniques is the program's ladder."""

import json
import re
import subprocess

from manual import ROOT

ROW = re.compile(r"^\| `([a-z-]+)` \| [\d,]* \| ([a-z-]+) \| \*\*(.*)\.\*\* (.*) \|$", re.MULTILINE)


def test_each_rung_has_its_row_under_its_level(program):
    lines = subprocess.check_output([program, "techniques", "--json"], text=True).splitlines()
    fields = ("level", "id", "family", "name", "lesson")
    ladder = [tuple(json.loads(line)[field] for field in fields) for line in lines]

    sections = (ROOT / "docs" / "techniques.md").read_text().split("\n### ")
    rows = [(text.split()[0].lower(), *row) for text in sections for row in ROW.findall(text)]
    assert rows == ladder
