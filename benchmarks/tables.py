"""`read_table` on files of growing size, and of several kinds."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from adaboost_lesson import read_table
from benchmarks.timing import Rows, ms, race


def sample(n: int, mixed: bool) -> pd.DataFrame:
    rng = np.random.default_rng(7)
    frame = pd.DataFrame(rng.normal(50, 20, (n, 12)).round(3)).add_prefix("measure ")
    if mixed:
        frame["measure 0"] = frame["measure 0"].mask(rng.random(n) < 0.05)
        frame["region"] = rng.choice(["north", "south", "east", "west"], n)
        frame["day"] = np.datetime64("2020-01-01") + rng.integers(0, 2000, n)
    return frame.assign(outcome=rng.choice(["kept", "lost"], n))


def whole_numbers(n: int) -> pd.DataFrame:
    rng = np.random.default_rng(7)
    frame = pd.DataFrame(rng.integers(0, 300, (n, 14))).add_prefix("count ")
    return frame.assign(outcome=rng.integers(0, 2, n))


def people(n: int) -> pd.DataFrame:
    """Names that must be quoted and times that never repeat, beside the mixed columns."""
    seconds = np.random.default_rng(7).integers(0, 10**8, n)
    names = [f"Family {i % 5003}, given {i % 4999}" for i in range(n)]
    return sample(n, True).assign(name=names, seen=np.datetime64("2020-01-01T00:00:00") + seconds)


FILES = [
    ("numbers, gaps, text and dates", partial(sample, 1_000, True)),
    ("numbers, gaps, text and dates", partial(sample, 48_000, True)),
    ("numbers, gaps, text and dates", partial(sample, 480_000, True)),
    ("the same, with names and times", partial(people, 335_000)),
    ("numbers", partial(sample, 570_000, False)),
    ("whole numbers", partial(whole_numbers, 945_000)),
]


def rows() -> Rows:
    yield "File", "`read_table`"
    with TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for kind, make in FILES:
            make().to_csv(path, index=False)
            (seconds,) = race(partial(read_table, path, target="outcome"))
            yield f"{path.stat().st_size / 1e6:.1f} MB of {kind}", ms(seconds)
