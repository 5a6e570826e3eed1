"""The functions of arrays, against the standard library's decimals."""

import decimal
import math
import time
import tracemalloc
import unittest
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike

import exactinfo


def law(row: ArrayLike, kind: str) -> list[Decimal]:
    entries = [Decimal(entry) for entry in np.asarray(row, dtype=float)]
    weights = [entry.exp() for entry in entries] if kind == "logits" else entries
    return [weight / sum(weights) for weight in weights]


def cross_entropy(p: list[Decimal], q: list[Decimal]) -> Decimal:
    return -sum((a * b.ln() for a, b in zip(p, q) if a), Decimal(0))


class Arrays(unittest.TestCase):
    def setUp(self) -> None:
        self.random = np.random.default_rng(7)
        decimal.setcontext(decimal.Context(prec=80))

    def test_results_are_correctly_rounded(self) -> None:
        for kinds in [("weights", "weights"), ("logits", "logits"), ("weights", "logits"),
                      ("logits", "weights")]:
            for dtype in np.float64, np.float32, np.float16:
                rows = (0.01 + 9 * self.random.random((2, 11))).astype(dtype)
                p, q = map(law, rows, kinds)
                mean = [(a + b) / 2 for a, b in zip(p, q)]
                own = cross_entropy(p, p)
                js = cross_entropy(mean, mean) - (own + cross_entropy(q, q)) / 2
                with self.subTest(kinds=kinds, dtype=dtype):
                    self.assertEqual(exactinfo.entropy(rows[0], kind=kinds[0]), float(own))
                    self.assertEqual(exactinfo.entropy(rows[0], kind=kinds[0], unit="bits"),
                                     float(own / Decimal(2).ln()))
                    self.assertEqual(exactinfo.cross_entropy(*rows, kind=kinds),
                                     float(cross_entropy(p, q)))
                    self.assertEqual(exactinfo.kl(*rows, kind=kinds),
                                     float(cross_entropy(p, q) - own))
                    self.assertEqual(exactinfo.js(*rows, kind=kinds), float(js))

    def test_near_equal_laws(self) -> None:
        first = self.random.random(50)
        for distance in 1e-3, 1e-6, 1e-9, 1e-15:
            second = first * (1 + distance * self.random.standard_normal(50))
            p, q = law(first, "weights"), law(second, "weights")
            self.assertEqual(exactinfo.kl(first, second, kind="weights"),
                             float(cross_entropy(p, q) - cross_entropy(p, p)))

    def test_a_long_row_of_near_equal_laws_is_rounded_promptly(self) -> None:
        first = self.random.random(20_000)
        start = time.process_time()
        value = exactinfo.kl(first, first * (1 + 1e-12 * first), kind="weights")
        self.assertLess(time.process_time() - start, 10)
        # Half the variance of the relative change under p, which is 1e-24/18.
        self.assertAlmostEqual(value * 36e24, 1, delta=0.1)

    def test_masks(self) -> None:
        for mask in -math.inf, -1e9, -3.4e38, np.finfo(float).min:
            self.assertEqual(exactinfo.entropy([3, mask, 3], kind="logits"), math.log(2))
            self.assertEqual(exactinfo.entropy([3, mask], kind="logits"), 0)
            self.assertEqual(exactinfo.kl([1, mask, 1], [5, mask, 5], kind="logits"), 0)
            self.assertEqual(exactinfo.kl([0, mask], [0, -math.inf], kind="logits"),
                             0 if mask == -math.inf else math.inf)

    def test_output_types(self) -> None:
        for out_dtype, dtype, expected in [
                (np.float32, np.float32, np.float32(math.log(2))), (float, np.float64, math.log(2)),
                ("float16", np.float16, np.float16(math.log(2))),
                ("bfloat16", np.float32, 177 / 256)]:
            result = exactinfo.entropy([0.5, 0.5], out_dtype=out_dtype)
            self.assertIsInstance(result, dtype)
            self.assertEqual(result, expected)

    def test_any_axis_and_layout(self) -> None:
        block = self.random.random((4, 6, 5))
        unaligned = np.frombuffer(b"\0" + block.tobytes(), offset=1).reshape(block.shape)
        for array in (block.T, block[::-1, ::2, ::-1], block.astype(">f8"), unaligned,
                      np.broadcast_to(block[0], (2, 6, 5)), (1 + 99 * block).astype(int)):
            for axis in 0, 1, -1:
                expected = np.apply_along_axis(
                    lambda row: exactinfo.entropy(row.tolist(), kind="weights"), axis, array)
                np.testing.assert_array_equal(
                    exactinfo.entropy(array, axis=axis, kind="weights"), expected, strict=True)
        self.assertEqual(exactinfo.entropy(np.empty((0, 3))).shape, (0,))

    def test_each_row_has_its_own_result_in_an_ordinary_array(self) -> None:
        rows = [[0.5, 0.5, 0, 0], [1, 0, 0, 0], [0.25] * 4]
        for dtype in "float64", "float32", "float16":
            with self.subTest(dtype):
                result = exactinfo.entropy(np.array(rows, dtype), unit="bits", out_dtype=dtype)
                self.assertEqual(result.tolist(), [1, 0, 2])
                self.assertEqual(result.dtype, dtype)
                self.assertTrue(result.flags.writeable and result.flags.c_contiguous)

    def test_every_stored_form_of_a_float(self) -> None:
        rows = np.float32([[1, 1, 0, 0], [3, 0, 0, 0], [5, 5, 5, 5]])
        forms = [(rows.view(np.uint32) >> np.uint32(16)).astype(np.uint16).view("V2")]
        for code in "efd":
            native = rows.astype(code)
            swapped = native.astype(native.dtype.newbyteorder())
            records = np.zeros(rows.shape, [("tag", "u1"), ("weight", code)])
            records["weight"] = native
            forms += [swapped, swapped.astype(swapped.dtype.newbyteorder()), records["weight"],
                      np.asfortranarray(native), memoryview(native)]
        for form in forms:
            with self.subTest(form):
                self.assertEqual(exactinfo.entropy(form, kind="weights", unit="bits").tolist(),
                                 [1, 0, 2])

    def test_floats_are_not_copied(self) -> None:
        array = self.random.random((100_000, 4), dtype=np.float32)
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        exactinfo.kl(array, array[::-1], axis=0, kind="weights")
        self.assertLess(tracemalloc.get_traced_memory()[1], array.nbytes / 100)

    def test_a_softmax_sums_to_one_in_its_own_type(self) -> None:
        weights = np.exp(3 * self.random.standard_normal((20, 5000)))
        for dtype in np.float64, np.float32, np.float16:
            p = weights / weights.sum(axis=1, keepdims=True)
            for kind, free, rows in ("probs", "weights", p), ("log_probs", "logits", np.log(p)):
                np.testing.assert_array_equal(exactinfo.entropy(rows.astype(dtype), kind=kind),
                                              exactinfo.entropy(rows.astype(dtype), kind=free))

    def test_faults_are_named(self) -> None:
        good = [[0.5, 0.5], [0.5, 0.5]]
        for message, p, q, options in [
                (r"q\[1, 0\] is nan", good, [[0.5, 0.5], [math.nan, 1]], {}),
                (r"p\[0, 1\] is -0.5", [[1, -0.5], [0, 1.5]], good, {"axis": 0}),
                (r"q\[2\] is nan", [1, 0, 0], [0, 1, math.nan], {}),
                (r"p\[1\] is inf", [0, math.inf], [0, 0], {"kind": "logits"}),
                (r"p\[1, :\] sums to 0.75.*'weights'", [[1, 0], [0.5, 0.25]], good, {}),
                (r"p\[:\] has exp.* 2, .*'logits'", [0, 0], [0, 0], {"kind": "log_probs"}),
                (r"p\[:\] has no entry above 0", [0, 0], [1, 1], {"kind": "weights"}),
                ("no entry above -inf", [0], [-math.inf], {"kind": "logits"}),
                (r"shape \(2, 2\), but q has shape \(1\)", good, [1], {}),
                ("no axis 2", good, good, {"axis": 2}),
                ("no axis -1", 1.0, 1.0, {}),
                ("empty", [], [], {}),
                ("dtype complex128", [1j], [1], {}),
                ("past 2", [2**53 + 1], [1], {"kind": "weights"}),
                ("past 2", [10**400], [1], {"kind": "weights"}),
                ("dtype datetime64", np.zeros(1, "M8[s]"), [1], {}),
                ("masked", np.ma.array([1.0]), [1], {}),
                ("kind is 'logit'", good, good, {"kind": "logit"}),
                ("out_dtype is 'int64'", good, good, {"out_dtype": np.int64})]:
            with self.subTest(message), self.assertRaisesRegex(exactinfo.InputError, message):
                exactinfo.kl(p, q, **options)
