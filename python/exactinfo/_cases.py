"""The commands verify, check, eval and report."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _core
from ._documents import Document, encode


@dataclass(frozen=True)
class Value:
    """Decimals that enclose a number, with its proved digits and its exact form where known."""

    lower: str
    upper: str
    decimal: str | None = None
    exact: str | None = None
    note: str | None = None


@dataclass(frozen=True)
class Verification:
    """True if nothing was refuted or undecided beyond what the case expects."""

    certificate: dict[str, Any]
    failures: list[str]
    skipped: dict[str, str]
    notes: list[str]
    own_triple: dict[str, Value] = field(default_factory=dict)

    @property
    def verdicts(self) -> dict[str, str]:
        return {entry["id"]: entry["verdict"] for entry in self.certificate["statements"]}

    @property
    def recovered(self) -> bool | None:
        """None if that was not asked, or not decided."""
        answer: bool | None = self.certificate["recovered"]
        return answer

    @property
    def values(self) -> dict[str, Value]:
        """By name, from the first statement that shows each."""
        return {name: Value(**value)
                for entry in reversed(self.certificate["statements"])
                for name, value in entry.get("values", {}).items() if name not in ("left", "right")}

    def __bool__(self) -> bool:
        return not self.failures


@dataclass(frozen=True)
class Checked:
    """True if the certificate is valid, whatever its verdicts."""

    rejection: str | None

    def __bool__(self) -> bool:
        return self.rejection is None


def verify(case: Document, *, threads: int | None = None,
           time_limit: float | None = None, memory_limit: int | None = None) -> Verification:
    """Checks every statement that the case has data for. It writes no file."""
    limits = (threads, time_limit, memory_limit)
    result = json.loads(_core.verify(encode(case), limits))
    own_triple = {name: Value(**value) for name, value in result.pop("own_triple").items()}
    return Verification(**result, own_triple=own_triple)


def check(certificate: Document, *, threads: int | None = None,
          time_limit: float | None = None, memory_limit: int | None = None) -> Checked:
    """Establishes a certificate again, with no search."""
    limits = (threads, time_limit, memory_limit)
    return Checked(_core.find_rejection(encode(certificate), limits))


def evaluate(case: Document, expr: str, *, digits: int | None = None, threads: int | None = None,
             time_limit: float | None = None, memory_limit: int | None = None) -> Value | bool:
    """The value of an expression, or the truth of a condition."""
    limits = (threads, time_limit, memory_limit)
    result = json.loads(_core.evaluate(encode(case), expr, digits, limits))
    return result if isinstance(result, bool) else Value(**result)


def report(*certificates: Document, format: Literal["html", "csv", "tex"] = "html",
           figure: str | None = None, threads: int | None = None,
           time_limit: float | None = None, memory_limit: int | None = None) -> str:
    """Checks the certificates, and returns a document about them, or one `figure` as SVG."""
    if not certificates or format not in _core.report_formats:
        raise _core.InputError("give a certificate, and 'html', 'csv' or 'tex' as the format")
    chosen = _core.report_formats.index("svg" if figure else format)
    documents = list(map(encode, certificates))
    limits = (threads, time_limit, memory_limit)
    return _core.report(documents, chosen, figure or "", limits)
