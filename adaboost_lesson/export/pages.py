"""Whole pages: a notebook to read, a deck to present, and the contents."""

from collections.abc import Collection, Sequence
from html import escape
from urllib.parse import quote

from nbformat import NotebookNode

from adaboost_lesson.export.assets import ASSETS, MATHJAX, REVEAL, Package
from adaboost_lesson.export.cells import Cells
from adaboost_lesson.export.course import Document

INDEX = "index.html"
COURSE = "AdaBoost, step by step"


def page(document: Document, pages: Collection[str], packages: Collection[Package]) -> str:
    """A document's page. A deck is slides if reveal.js is among `packages`."""
    cells, root = Cells(document, pages), document.root
    scripts = ["player.js", *(["maths.js", *MATHJAX.scripts] if MATHJAX in packages else [])]
    if document.is_deck and REVEAL in packages:
        slides = _slides(document, cells)
        body = f'<main><div class="reveal"><div class="slides">{slides}</div></div></main>'
        styles = [*REVEAL.styles, "deck.css"]
        return _shell(document.title, root, body, styles, [*scripts, *REVEAL.scripts, "deck.js"])
    shown = [c for c in document.notebook.cells if not document.is_deck or _role(c) != "skip"]
    text = "\n".join(cells.html(cell, with_code=not _folded(cell)) for cell in shown)
    body = (
        f'<nav><a href="{root}{INDEX}">Contents</a> · A copy for reading. To run the code and do '
        f"the exercises, open {escape(document.path.name)} in JupyterLab.</nav><main>{text}</main>"
    )
    return _shell(document.title, root, body, ["page.css"], scripts)


def index(documents: Sequence[Document], pdfs: Collection[str], advice: Sequence[str]) -> str:
    """The contents. `advice` says what is missing from this export."""
    decks, notebooks = "", ""
    for document in documents:
        address = quote(document.page)
        link = f'<a href="{address}">{escape(document.title)}</a>'
        if not document.is_deck:
            notebooks += f"<li>{link}</li>"
            continue
        decks += f'<li>{link} · <a href="{address}?showNotes=true">with notes</a>'
        if document.pdf in pdfs:
            decks += f' · <a href="{quote(document.pdf)}">PDF</a>'
        decks += "</li>"
    body = f"<h1>{COURSE}</h1><p>These pages need no network. Keep the folder together.</p>"
    body += "".join(f'<p class="advice">{escape(line)}</p>' for line in advice)
    if decks:
        body += (
            f"<h2>Lectures</h2><ul>{decks}</ul><p>Space or Page Down moves on, F fills the screen, "
            "S opens the speaker's view, and Esc shows all the slides.</p>"
        )
    if notebooks:
        body += f"<h2>Notebooks</h2><ul>{notebooks}</ul>"
    return _shell(COURSE, "", f"<main>{body}</main>", ["page.css"], [])


def _role(cell: NotebookNode) -> str:
    return cell.metadata.get("slideshow", {}).get("slide_type", "-")


def _folded(cell: NotebookNode) -> bool:
    return cell.metadata.get("jupyter", {}).get("source_hidden", False)


def _slides(document: Document, cells: Cells) -> str:
    """A cell starts a slide or a fragment, adds to the notes, or joins what came before it."""
    slides: list[tuple[list[str], list[str]]] = []
    for cell in document.notebook.cells:
        role = _role(cell)
        if role == "skip":
            continue
        if role in ("slide", "subslide") or not slides:
            slides.append(([""], []))
        parts, notes = slides[-1]
        if role == "fragment":
            parts.append("")
        html = cells.html(cell, with_code=not _folded(cell))
        if role == "notes":
            notes.append(html)
        else:
            parts[-1] += html
    return "\n".join(
        f'<section><div class="sheet">{first}'
        + "".join(f'<div class="fragment">{fragment}</div>' for fragment in fragments)
        + f'</div><aside class="notes">{"".join(notes)}</aside></section>'
        for (first, *fragments), notes in slides
    )


def _shell(title: str, root: str, body: str, styles: list[str], scripts: list[str]) -> str:
    styles = ["shared.css", "picture.css", *styles]
    links = [f'<link rel="stylesheet" href="{root}{ASSETS}/{style}">' for style in styles]
    loads = [f'<script src="{root}{ASSETS}/{script}"></script>' for script in scripts]
    return (
        '<!DOCTYPE html>\n<html lang="en-GB"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{escape(title)}</title>{"".join(links)}</head>\n'
        f"<body>{body}\n{''.join(loads)}</body></html>\n"
    )
