"""The folder that an export goes into. Only what an earlier export wrote there may be replaced."""

import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from adaboost_lesson.files import write_whole

MANIFEST = ".adaboost-lesson-export.json"


class Destination:
    """Its manifest holds a digest of each file written, so that an edited file counts as yours."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.expanduser().resolve()

    def require_room(self, names: Iterable[str]) -> None:
        """Refuse if writing these files would touch anything that an export did not write."""
        ours = self._untouched()
        for name in names:
            path = self.folder / name
            blocked = [p for p in path.parents if p.is_symlink() or (p.exists() and not p.is_dir())]
            if name not in ours and (path.is_symlink() or path.exists()):
                blocked.append(path)
            if blocked:
                raise FileExistsError(
                    f"{blocked[0]} is in the way, and the export did not write it as it stands. "
                    "Move it, or export to another folder."
                )

    def receive(self, site: Path) -> None:
        """Copy `site` in, and remove what the last export wrote and this one does not need."""
        files = sorted(path for path in site.rglob("*") if path.is_file())
        new = {path.relative_to(site).as_posix(): _digest(path) for path in files}
        self.require_room(new)
        old = self._untouched()
        for name in [name for name, digest in old.items() if new.get(name) != digest]:
            (self.folder / name).unlink()
        # The manifest goes first, so that an interrupted export can be run again.
        write_whole(self.folder / MANIFEST, json.dumps({"written": new}, indent=0).encode())
        for name in [name for name, digest in new.items() if old.get(name) != digest]:
            write_whole(self.folder / name, (site / name).read_bytes())

    def _untouched(self) -> dict[str, str]:
        """The files inside the folder that are still as the last export wrote them."""
        manifest = self.folder / MANIFEST
        if not manifest.exists() and not manifest.is_symlink():
            return {}
        try:
            written = dict(json.loads(manifest.read_text())["written"])
        except (OSError, ValueError, TypeError, KeyError) as error:
            raise FileExistsError(
                f"{manifest} is not the record of an export. Export to another folder."
            ) from error
        paths = {name: self.folder / name for name in written}
        return {
            name: written[name]
            for name, path in paths.items()
            if path.is_file() and path.resolve() == path and self.folder in path.parents
            if _digest(path) == written[name]
        }


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()
