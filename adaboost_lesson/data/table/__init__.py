"""Reading a table of your own: a file or a data frame in, a data set and a list of notes out.

A file passes through `source` (bytes to rows), `grid` (rows to named columns), and `columns`, which
judges each column on its own evidence. What is settled there is the schema for a second file.
"""

from adaboost_lesson.data.table.errors import TableError
from adaboost_lesson.data.table.grid import Grid
from adaboost_lesson.data.table.reader import read_table
from adaboost_lesson.data.table.source import Upload
from adaboost_lesson.data.table.table import NewRows, Table

__all__ = ["Grid", "NewRows", "Table", "TableError", "Upload", "read_table"]
