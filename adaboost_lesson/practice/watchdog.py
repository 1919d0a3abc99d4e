"""Stopping a learner's function that never ends.

It watches line by line with `sys.settrace`, which needs no signal, thread or subprocess, and so
works on Windows and in a browser. One call into compiled code cannot be stopped in this way.
"""

import inspect
import os
import sys
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from types import FrameType
from typing import Any

import numpy as np

MOST_BYTES = 100_000_000
# Counting memory is slow. So it starts only in a call that lasts, and pauses while none is taken.
PAUSE, GLANCE, LITTLE = 0.01, 0.002, 20_000  # seconds, seconds, bytes

_LIBRARIES = (
    "<frozen",
    f"{Path(inspect.__file__).parent}{os.sep}",
    f"{Path(np.__file__).parents[1]}{os.sep}",
    f"{Path(__file__).parents[1]}{os.sep}",
)


class Overrun(BaseException):
    """Not an `Exception`, so that a learner's `except Exception` lets it pass."""


def is_learners(frame: FrameType) -> bool:
    """Whether this is the learner's code, and not Python's, a library's or the course's."""
    file = frame.f_code.co_filename
    return not file.startswith(_LIBRARIES) and not file.endswith(".pyx")


class Watchdog:
    """Within `with`, raises `Overrun` in the learner's code if it takes too much time or memory."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.reason = ""  # why it stopped the code, in words that follow "your function"
        self.place = ("", 0)  # the file and line that the code was on
        self._memory_before: int | None = None
        self._line_tracer = self._on_line

    def __enter__(self) -> "Watchdog":
        self._earlier_tracer, self._was_counting = sys.gettrace(), tracemalloc.is_tracing()
        self._deadline = perf_counter() + self.seconds
        self.pause()
        sys.settrace(self._on_call)
        return self

    def __exit__(self, *_: object) -> None:
        sys.settrace(self._earlier_tracer)
        self.pause()

    def pause(self) -> None:
        """Stop counting memory for a moment."""
        if self._memory_before is not None and not self._was_counting:
            tracemalloc.stop()
        self._memory_before = None
        self._paused_until = min(perf_counter() + PAUSE, self._deadline)

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        return self._line_tracer if is_learners(frame) else None

    def _on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        if perf_counter() > self._paused_until and event == "line":
            if not self.reason:
                self.reason = self._excess()
                self.place = frame.f_code.co_filename, frame.f_lineno
            if self.reason:
                frame.f_trace = _WhenDropped(lambda: self._resume(frame))  # type: ignore[assignment]
                raise Overrun
        return self._line_tracer

    def _excess(self) -> str:
        if perf_counter() > self._deadline:
            return "was still running after several seconds"
        if self._memory_before is None:
            tracemalloc.start()
            self._memory_before = tracemalloc.get_traced_memory()[0]
            self._glance_until = perf_counter() + GLANCE
            return ""
        taken = tracemalloc.get_traced_memory()[0] - self._memory_before
        if taken < LITTLE and perf_counter() > self._glance_until:
            self.pause()
        return f"had filled {MOST_BYTES // 10**6} MB of memory" if taken > MOST_BYTES else ""

    def _resume(self, frame: FrameType) -> None:
        sys.settrace(self._on_call)
        frame.f_trace = self._line_tracer


class _WhenDropped:
    """Python drops a tracer that raises. This puts it back, or a bare `except:` would go on."""

    def __init__(self, act: Callable[[], None]) -> None:
        self.act = act

    def __del__(self) -> None:
        self.act()
