"""The default pass mark passes careful code, and fails wrong code and SciPy."""

import itertools
import unittest

import exactinfo
import numpy as np
import scipy.stats
from exactinfo import careful

FUNCTIONS = ["entropy", "cross_entropy", "kl", "js"]


class Audit(unittest.TestCase):
    def test_careful_code_passes(self):
        for name, kind, dtype in itertools.product(FUNCTIONS, ["logits", "log_probs"],
                                                   ["float64", "float32", "bfloat16"]):
            report = exactinfo.audit(getattr(careful, name), name, kind=kind, dtype=dtype)
            self.assertTrue(report, f"{name} of {kind} in {dtype}: {report}")

    def test_the_correctly_rounded_value_passes_the_strictest_mark(self):
        for name, kind in itertools.product(FUNCTIONS, ["probs", "weights"]):
            def rounded(*rows):
                return getattr(exactinfo, name)(*rows, kind=kind, out_dtype="float16")
            self.assertTrue(exactinfo.audit(rounded, name, kind=kind, dtype="float16", mark=1))

    def test_a_mistake_is_named_and_its_input_shrunk(self):
        report = exactinfo.audit(lambda p, q: careful.kl(q, p), "kl", kind="logits")
        self.assertEqual(report.failures["long"].cause, "swapped-arguments")
        self.assertEqual(len(report.failures["long"].p), 2)
        self.assertNotIn("equal", report.failures)
        report = exactinfo.audit(lambda p: -np.sum(p * np.log(p)), "entropy")
        self.assertEqual(report.failures["zeros"].cause, "zero-times-infinity")

    def test_a_cap_and_a_wrong_unit_in_a_narrow_type_fail(self):
        report = exactinfo.audit(lambda p, q: min(careful.kl(p, q), 100), "kl", kind="logits")
        self.assertIn("surprising", report.failures)
        self.assertFalse(exactinfo.audit(lambda p, q: careful.kl(p, q) / np.log(2), "kl",
                                         kind="logits", dtype="bfloat16"))

    def test_scipy_is_right_on_ordinary_rows_and_cancels_on_near_equal_ones(self):
        report = exactinfo.audit(scipy.stats.entropy, "kl")
        self.assertTrue(report.worst["ordinary"].passed)
        self.assertEqual(report.failures["near-equal"].cause, "cancellation")
