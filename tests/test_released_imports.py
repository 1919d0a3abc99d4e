"""Learners keep their copies of the notebooks, so what any release imported must stay.

Each line of `released_imports.txt` is a module, and then its names. Add to it, never remove.
"""

import ast
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import nbformat

from adaboost_lesson import Stump, load_dataset
from adaboost_lesson.core.custom_steps import as_stump
from adaboost_lesson.course import notebooks_folder

LINES = Path(__file__).with_name("released_imports.txt").read_text().splitlines()
RELEASED = {(module, name) for module, *names in map(str.split, LINES) for name in names}


def exists(module, name):
    return hasattr(import_module(module), name) or find_spec(f"{module}.{name}")


def test_every_released_import_still_works():
    gone = [pair for pair in sorted(RELEASED) if not exists(*pair)]
    assert gone == []


def test_the_list_has_every_import_of_todays_notebooks():
    imported = {
        (node.module, alias.name)
        for path in notebooks_folder().glob("**/*.ipynb")
        for cell in nbformat.read(path, 4).cells
        if cell.cell_type == "code" and ".ipynb_checkpoints" not in path.parts
        for node in ast.walk(ast.parse(cell.source))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("adaboost_lesson")
        for alias in node.names
    }
    assert imported and imported - RELEASED == set()


def test_as_stump_takes_the_classes_as_the_first_notebook_07_passes_them():
    data = load_dataset("ten points")
    assert as_stump((0, 2.5, 1.0, -1.0), data.X, data.y) == Stump(0, 2.5, 1, -1)
