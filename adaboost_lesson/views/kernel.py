"""What widgets need of the kernel: to be interruptible, and to be let go when a cell runs again."""

import ctypes
import gc
import platform
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextvars import copy_context
from functools import partial
from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython

from adaboost_lesson.views.picture import Picture


def parts(value: Any) -> Iterator[ipywidgets.Widget]:
    """A widget, and all that it is made of: its children, layouts, styles and links."""
    if isinstance(value, list | tuple):
        for item in value:
            yield from parts(item)
    elif isinstance(value, ipywidgets.Widget):
        yield value
        yield from getattr(value, "links", ())
        for name in ("children", "layout", "style"):
            yield from parts(getattr(value, name, None))


def answer_on_main_thread(widget: ipywidgets.Widget) -> None:
    """JupyterLab 4.4 sends a control's messages to another thread, which no interrupt reaches."""
    for part in parts(widget):
        part.comm.on_msg(partial(_on_main_thread, part._handle_msg))


def _on_main_thread(handle: Callable[[Any], None], message: Any) -> None:
    if threading.current_thread() is threading.main_thread():
        handle(message)
        return
    done: Future[None] = Future()

    def interruptibly() -> None:
        idle_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            handle(message)
        except KeyboardInterrupt:
            pass  # as the kernel does: the callback ends, and the kernel goes on
        finally:
            signal.signal(signal.SIGINT, idle_handler)
            done.set_result(None)

    shell: Any = get_ipython()
    shell.kernel.io_loop.add_callback(copy_context().run, interruptibly)
    done.result()


class Keeper:
    """Lets go of the widgets and pictures that a cell made, once it has run again.

    ipywidgets keeps every widget until it is closed, and IPython keeps every result in `Out`.
    """

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._new: list[Any] = []
        self._by_cell: dict[str, list[Any]] = {}
        if shell is not None:
            shell.events.register("post_run_cell", self._after_cell)

    def keep(self, live: Any) -> None:
        """Count `live` as made by the cell that is running."""
        if self._shell is not None:
            self._new.append(live)

    def _after_cell(self, run: Any) -> None:
        made, self._new = self._new + [run.result] * isinstance(run.result, Picture), []
        if not (cell := getattr(run.info, "cell_id", None)):
            return
        names = self._shell.user_ns
        named = {id(value) for name, value in names.items() if not name.startswith("_")}
        old = self._by_cell.get(cell, [])
        self._by_cell[cell] = made + [item for item in old if id(item) in named]
        if unused := {id(item): item for item in old if id(item) not in named}:
            for number in [n for n, result in names["_oh"].items() if id(result) in unused]:
                del names["_oh"][number]
                for holder in (names, self._shell.user_ns_hidden):
                    holder.pop(f"_{number}", None)
            for part in parts([getattr(item, "widget", None) for item in unused.values()]):
                part.close()
            del old, unused
            gc.collect()  # a figure is full of cycles
        if made and platform.libc_ver()[0] == "glibc":  # which keeps large freed images for itself
            ctypes.CDLL(None).malloc_trim(0)


KEEPER = Keeper(get_ipython())
