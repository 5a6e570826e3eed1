"""Ctrl-C ends a long call. Another thread sends it, which it can do only if the GIL is free."""

import signal
import threading
import time
import unittest
from collections.abc import Callable

import numpy as np

import exactinfo


class Interrupts(unittest.TestCase):
    def assert_interrupted(self, call: Callable[[], object]) -> None:
        previous = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, previous)
        timer = threading.Timer(0.2, signal.raise_signal, [signal.SIGINT])
        self.addCleanup(timer.cancel)
        start = time.monotonic()
        with self.assertRaises(KeyboardInterrupt):
            timer.start()
            call()
        self.assertLess(time.monotonic() - start, 10)

    def test_arrays(self) -> None:
        rows = np.broadcast_to(np.arange(100_000.0), (300_000, 100_000))
        self.assert_interrupted(lambda: exactinfo.entropy(rows, kind="weights"))

    def test_verify(self) -> None:
        case = {"variables": {"A": 4, "B": 4}, "claims": ["I(A;B) >= 0"],
                "sweep": {"over": ["joint"], "denominator": 30}}
        self.assert_interrupted(lambda: exactinfo.verify(case, threads=1, time_limit=60))
