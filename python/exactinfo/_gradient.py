"""A gradient, with what a test of it needs to know."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


class Gradient(np.ndarray[Any, Any]):
    """An array that knows roughly the size of what is added to get each entry."""

    # NumPy derives arrays in too many ways to follow, so each inherits these, and the sizes count
    # only while it still equals the entries that they were made for.
    _entries: NDArray[Any] | None
    _summands: NDArray[Any] | None

    @classmethod
    def of(cls, entries: NDArray[Any], summands: NDArray[Any]) -> "Gradient":
        gradient = entries.view(cls)
        gradient._entries = np.array(entries)
        gradient._summands = summands
        return gradient

    @property
    def summands(self) -> NDArray[Any] | None:
        """None once the entries have been changed or rearranged, other than by indexing."""
        is_unchanged = self._entries is not None and np.array_equal(self, self._entries)
        return self._summands if is_unchanged else None

    def __array_finalize__(self, source: object) -> None:
        self._entries = getattr(source, "_entries", None)
        self._summands = getattr(source, "_summands", None)

    def __getitem__(self, index: Any) -> Any:
        part = super().__getitem__(index)
        if not isinstance(part, Gradient) or self._entries is None or self._summands is None:
            return part
        if self._entries.shape == self.shape:
            part._entries = self._entries[index]
            part._summands = self._summands[index]
        return part
