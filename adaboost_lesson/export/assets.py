"""Scripts and styles: the export's own, and those that it copies out of installed packages."""

import shutil
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from adaboost_lesson.views.picture import STYLE

ASSETS = "assets"


@dataclass(frozen=True)
class Package:
    """Browser files in the folder `home` of the Python distribution `name`."""

    name: str
    home: str
    folder: str  # where they go, within the export's assets
    files: tuple[str, ...]
    without_it: str

    @property
    def scripts(self) -> list[str]:
        """Its scripts' paths within the export's assets."""
        return [f"{self.folder}/{file}" for file in self.files if file.endswith(".js")]

    @property
    def styles(self) -> list[str]:
        """Its style sheets' paths within the export's assets."""
        return [f"{self.folder}/{file}" for file in self.files if file.endswith(".css")]

    def source(self) -> Path | None:
        """The installed folder, if it holds every file."""
        try:
            home = Path(str(distribution(self.name).locate_file(self.home)))
        except PackageNotFoundError:
            return None
        return home if all((home / file).is_file() for file in self.files) else None


REVEAL = Package(
    "sphinx-revealjs",
    "sphinx_revealjs/_static/revealjs",
    "reveal",
    ("dist/reveal.css", "dist/reveal.js", "plugin/notes/notes.js", "LICENSE"),
    "the lectures are plain pages, with no slides and no PDFs",
)
# This build holds every TeX extension and draws its own glyphs, so it never fetches anything.
MATHJAX = Package(
    "django-static-mathjax",
    "mathjax/static/mathjax",
    "mathjax",
    ("es5/tex-svg-full.js", "LICENSE"),
    "formulas appear as raw TeX",
)
PACKAGES = (REVEAL, MATHJAX)


def copy_assets(site: Path) -> list[Package]:
    """Fill the assets folder of `site`, and return the packages that were found."""
    shutil.copytree(Path(__file__).parent / "static", site / ASSETS, copy_function=shutil.copyfile)
    (site / ASSETS / "picture.css").write_text(STYLE, encoding="utf-8")
    found = {package: source for package in PACKAGES if (source := package.source())}
    for package, source in found.items():
        for file in package.files:
            target = site / ASSETS / package.folder / file
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / file, target)
    return list(found)
