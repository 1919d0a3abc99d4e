"""Finding the one line that is wrong, by trying small edits until the function is right.

The edits are made to a copy. The learner is told where to look, and not what to write.
"""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from inspect import getclosurevars, getsource
from itertools import chain, permutations, repeat
from textwrap import dedent
from typing import Any, NamedTuple
from warnings import catch_warnings

from adaboost_lesson.practice.examination import Examination, Pair
from adaboost_lesson.practice.exercise import Call
from adaboost_lesson.practice.patterns import CARET, Findings
from adaboost_lesson.practice.trial import SECONDS, agrees, try_case

SECONDS_TO_TRY = 0.2  # an edit may make a loop endless

Edits = Iterator[tuple[int, list[str]]]  # a line's index, and all the lines after the edit


class Slip(NamedTuple):
    """A kind of slip, with the edits that would undo it."""

    name: str
    advice: str
    edits: Callable[[list[str]], Edits]


def _swap(*pairs: tuple[str, str]) -> Callable[[list[str]], Edits]:
    """Replace a pattern: at one place, all along a line, or everywhere."""

    def edits(lines: list[str]) -> Edits:
        for old, new in pairs:
            for i, line in enumerate(lines):
                for match in (found := list(re.finditer(old, line))):
                    yield (
                        i,
                        _with(
                            lines,
                            i,
                            line[: match.start()] + match.expand(new) + line[match.end() :],
                        ),
                    )
                if found:
                    yield i, _with(lines, i, re.sub(old, new, line))
                    yield i, [re.sub(old, new, other) for other in lines]

    return edits


def _either(*words: str) -> list[tuple[str, str]]:
    return [(re.escape(old), new) for old, new in permutations(words, 2)]


def _with(lines: list[str], i: int, *new: str) -> list[str]:
    return [*lines[:i], *new, *lines[i + 1 :]]


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


def _indentation(lines: list[str]) -> Edits:
    for i, line in enumerate(lines):
        for end in range(i + 1, min(i + 5, len(lines) + 1)):
            for depth in sorted(set(map(_depth, lines[1:i])) - {_depth(line)}):
                moved = [
                    " " * (_depth(old) + depth - _depth(line)) + old.lstrip()
                    for old in lines[i:end]
                ]
                yield i, [*lines[:i], *moved, *lines[end:]]


def _order(lines: list[str]) -> Edits:
    for i, j in permutations(range(1, len(lines)), 2):
        if re.match(r"\s*[\w, ]+ [-+*/]?= ", lines[i]):
            rest = _with(lines, i)
            yield i, [*rest[:j], " " * _depth(lines[j]) + lines[i].lstrip(), *rest[j:]]


def _surplus(lines: list[str]) -> Edits:
    for i, line in enumerate(lines):
        if not line.endswith(":"):
            yield i, _with(lines, i, " " * _depth(line) + "pass")
        elif line.lstrip().startswith("if "):
            yield i, _with(lines, i, " " * _depth(line) + "if True:")


def _names(lines: list[str]) -> Edits:
    """Lists that are filled are left alone: numpy never comes back from one that holds itself."""
    nodes = list(ast.walk(ast.parse(source := "\n".join(lines))))
    names = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    names |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    filled = r"(\w+)(?:\[.*\])?\.(?:append|extend|insert)|(\w+)\[.*\] .?= |(\w+) \+= [\[(]"
    names -= set(map("".join, re.findall(filled, source)))
    for old, new in permutations(sorted(names), 2):
        for i, line in enumerate(lines[1:], 1):
            for match in re.finditer(rf"\b{old}\b", line):
                yield i, _with(lines, i, line[: match.start()] + new + line[match.end() :])


def _brackets(lines: list[str]) -> Edits:
    """Add a pair of brackets, or move a closing one."""
    for i, line in enumerate(lines[1:], 1):
        starts = [match.start() for match in re.finditer(r"(?<=[ (\[])[\w(-]", line)]
        ends = [match.end() for match in re.finditer(r"[\w)\]](?=[ )\],]|$)", line)]
        for end in ends if re.search(" [-+*/] ", line) else []:
            for start in (start for start in starts if re.search(" [-+*/] ", line[start:end])):
                yield i, _with(lines, i, f"{line[:start]}({line[start:end]}){line[end:]}")
            for bracket in re.finditer(r"\)", line):
                marked = f"{line[: bracket.start()]}\0{line[bracket.end() :]}"
                yield i, _with(lines, i, f"{marked[:end]}){marked[end:]}".replace("\0", ""))


# Where Python does not mean what a beginner thinks, its name helps more than a pattern's.
PYTHON_SLIPS = (
    Slip("`//` rounds down", "`//` drops the remainder, so `1 // 2` is 0.", _swap(("//", "/"))),
    Slip(*CARET, _swap((r"\^", "**"))),
    Slip(
        "an array of integers",
        "An array of integers cuts the decimals off whatever is stored in it.",
        _swap(
            (r"dtype=int", "dtype=float"), (r"np\.(zeros|empty)_like\(", r"np.zeros_like(1.0 * ")
        ),
    ),
    Slip("logarithm to another base", "ln is `np.log`.", _swap((r"log(10|2)\b", "log"))),
)
OTHER_SLIPS = (
    Slip(
        "equal values on the wrong side",
        "What should happen when the two sides of the comparison are equal?",
        _swap(*_either(" < ", " <= "), *_either(" > ", " >= ")),
    ),
    Slip(
        "the wrong way round",
        "It tests for, or picks, the opposite of what you want.",
        _swap(
            *_either(" < ", " > "),
            *_either(" <= ", " >= "),
            *_either("==", "!="),
            *_either("min", "max"),
            *_either("True", "False"),
            (r"\bnot |~", ""),
        ),
    ),
    Slip("a wrong sign", "Check each plus and minus.", _swap(*_either("+", "-"), (r"-(?=\w)", ""))),
    Slip(
        "a wrong operation",
        "Check what is added, multiplied, divided or raised to a power.",
        _swap(
            *_either(" * ", " / ", " + "),
            *_either(" *= ", " /= ", " += "),
            *_either(" * 2", " ** 2"),
            *_either("sum", "mean", "max"),
            *_either("sum", "len"),
        ),
    ),
    Slip(
        "off by one",
        "Python counts from 0, and a `range` or a slice stops just before its end.",
        _swap(
            (r" [-+] 1\b(?!\.)", ""),
            (r"range\(1, ", "range("),
            (r"(range\(.*)\):", r"\1 + 1):"),
            (r"(return .*)", r"\1 + 1"),
        ),
    ),
    Slip("the wrong axis", "Which axis runs over what?", _swap(*_either("axis=0", "axis=1"))),
    Slip(
        "replaced instead of added to",
        "Each pass of the loop throws away what the earlier ones found.",
        _swap((" = [+]?", " += ")),
    ),
    Slip(
        "a wrong number",
        "One of the numbers there is not what it should be.",
        _swap(
            *((r"(?<![\w.])\d+(\.\d+)?(?![\w.])", n) for n in ("0", "1", "-1", "2", "0.5", "1e300"))
        ),
    ),
    Slip("indentation", "Does it belong inside the loop or the `if`, or after it?", _indentation),
    Slip("brackets", "Python multiplies and divides first, from left to right.", _brackets),
    Slip("a line too many", "What does that line do that was not asked for?", _surplus),
    Slip("a line out of place", "It is right, but it runs too early or too late.", _order),
    Slip("the wrong variable", "One of the names there is not the one that you mean.", _names),
)


def find(examination: Examination, failure: Pair, slips: Sequence[Slip]) -> Findings:
    """Each slip whose undoing makes the function right on every input."""
    exercise, function = examination.exercise, examination.function
    if not (lines := source_lines(function)):
        return
    rights = [pair.ours for pair in (failure, *examination.failures[:5], *examination.pairs)]
    tried, scope = {tuple(lines)}, function.__globals__ | dict(getclosurevars(function).nonlocals)

    def is_right(edited: Call) -> bool:
        limits = chain([SECONDS_TO_TRY] * 3, repeat(SECONDS))
        trials = map(partial(try_case, exercise, edited), [ours.case for ours in rights], limits)
        return all(map(partial(agrees, exercise), trials, rights))

    for slip in slips:
        for i, edited in slip.edits(lines):
            if not examination.has_time:
                return
            if tuple(edited) not in tried and (repaired := _defined(edited, scope)):
                tried.add(tuple(edited))
                if is_right(repaired):
                    place = f"One small change mends it, at `{lines[i].strip()}`."
                    yield slip.name, f"{place}\n{slip.advice}"


def source_lines(function: Any) -> list[str]:
    """A `def`, evenly spaced and with no docstring. Empty if there is none."""
    with suppress(OSError, TypeError, SyntaxError):
        match ast.parse(dedent(getsource(function))).body:
            case [ast.FunctionDef(decorator_list=[]) as definition]:
                definition.body = definition.body[bool(ast.get_docstring(definition)) :]
                return list(filter(None, ast.unparse(definition).splitlines()))
    return []


def _defined(lines: list[str], scope: dict[str, Any]) -> Call | None:
    """The function that `lines` define, if they are Python. `scope` is left as it is."""
    made: dict[str, Any] = {}
    with suppress(Exception), catch_warnings(action="ignore"):
        exec("\n".join(lines), scope, made)
    return next(iter(made.values())) if len(made) == 1 else None
