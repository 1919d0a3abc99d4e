"""The export from start to finish: run the notebooks, write their pages, print the decks."""

import os
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from nbclient.exceptions import CellExecutionError

from adaboost_lesson.export import pages
from adaboost_lesson.export.assets import PACKAGES, REVEAL, copy_assets
from adaboost_lesson.export.course import Document, read_course
from adaboost_lesson.export.destination import Destination
from adaboost_lesson.export.detail import Detail
from adaboost_lesson.export.pdf import print_decks
from adaboost_lesson.export.player import FRAMES
from adaboost_lesson.export.running import run_notebook

MOST_KERNELS = 4  # each may take 500 MB


def export(folder: Path, notebooks: Path, detail: Detail | None = None) -> bool:
    """Write the course in `notebooks`, with the decks in its `lectures` folder, into `folder`.

    Prints its progress. If a tool is missing or a notebook fails, it says so and writes the rest.
    Returns whether every notebook ran.
    Raises ValueError if there is no course, and FileExistsError if a file of yours is in the way.
    """
    notebooks = Path(notebooks).expanduser()
    documents, destination = read_course(notebooks), Destination(Path(folder))
    decks = [document for document in documents if document.is_deck]
    names = [pages.INDEX, *(document.page for document in documents)]
    with TemporaryDirectory() as scratch:
        site = Path(scratch)
        packages = copy_assets(site)
        assets = [path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()]
        destination.require_room([*names, *assets, *(deck.pdf for deck in decks)])
        advice = [
            f"Without {package.name}, {package.without_it}. Run: pip install {package.name}"
            for package in PACKAGES
            if package not in packages
        ]
        documents, failures = _run_all(documents, notebooks, site / FRAMES, detail or Detail())
        advice += failures
        for document in documents:
            _write(site / document.page, pages.page(document, names, packages))
        if decks and REVEAL in packages:
            print("Printing the decks.", flush=True)
            advice += print_decks({site / deck.page: site / deck.pdf for deck in decks})
        pdfs = [deck.pdf for deck in decks if (site / deck.pdf).exists()]
        _write(site / pages.INDEX, pages.index(documents, pdfs, advice))
        destination.receive(site)
    print(*advice, f"Open {destination.folder / pages.INDEX}", sep="\n")
    return not failures


def _run_all(
    documents: list[Document], notebooks: Path, frames: Path, detail: Detail
) -> tuple[list[Document], list[str]]:
    """The documents with fresh outputs, and a line on each one that had to keep its stored ones."""
    frames.mkdir()
    fresh, failures = list(documents), []
    print(f"Running {len(documents)} notebooks and drawing their frames.", flush=True)
    pool = ThreadPoolExecutor(min(MOST_KERNELS, os.cpu_count() or 1))
    try:
        jobs = {
            pool.submit(run_notebook, d.notebook, notebooks / d.path.parent, frames, detail): place
            for place, d in enumerate(documents)
        }
        for done, job in enumerate(as_completed(jobs), 1):
            document = documents[jobs[job]]
            print(f"[{done}/{len(jobs)}] {document.path}", flush=True)
            try:
                fresh[jobs[job]] = replace(document, notebook=job.result())
            except CellExecutionError as error:
                failures.append(_failure(document, f"{error.ename}: {error.evalue}"))
            except RuntimeError as error:  # its kernel died, or never started
                failures.append(_failure(document, str(error)))
    finally:
        pool.shutdown(cancel_futures=True)
    return fresh, failures


def _failure(document: Document, reason: str) -> str:
    return f"{document.path} did not run ({reason}), so its page shows stored stills."


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
