"""verify, check and evaluate."""

import json
import subprocess
import tempfile
import unittest
from fractions import Fraction
from pathlib import Path

import numpy as np

import exactinfo

CASES = Path(__file__).resolve().parents[2] / "cases"
COMMAND = Path(exactinfo.__file__).resolve().parents[2] / "exactinfo"
COIN = {"tables": {"P": [0.25, 0.75]}}


class Cases(unittest.TestCase):
    def test_a_trained_model_is_compared_with_the_optimum(self):
        case = {"p": [[0.5, 0.5]], "strategy": [0, 1], "complexity": "graph-tv", "beta": 0.5,
                "delta": 0.5, "encoders": "all", "decoders": "all",
                "q": {"logits": np.zeros((1, 2, 2), np.float32)},
                "g": {"logits": np.zeros((1, 2, 2), np.float32)}}
        result = exactinfo.verify(case)
        self.assertIs(result.recovered, True)
        self.assertAlmostEqual(float(result.values["min_loss"].upper), np.log(2) / 2)
        self.assertAlmostEqual(float(result.own_triple["excess_loss"].lower), np.log(2) / 2)
        self.assertAlmostEqual(float(result.own_triple["d_strong"].lower), 2 * np.log(2))
        self.assertIsNone(exactinfo.verify(COIN | {"claims": "H(P) > 0"}).recovered)

    def test_a_report_needs_a_valid_certificate(self):
        case = {"p": [[0.25, 0.75]], "strategy": [0, 1], "complexity": "norm"}
        certificate = exactinfo.verify(case).certificate
        self.assertIn("<h1>The strategy is recovered", exactinfo.report(certificate))
        self.assertTrue(exactinfo.report(certificate, figure="margin").startswith("<svg"))
        with self.assertRaisesRegex(exactinfo.InputError, "rejected"):
            exactinfo.report(certificate | {"recovered": False}, format="csv")

    def test_a_certificate_is_valid_until_it_is_changed(self) -> None:
        result = exactinfo.verify(CASES / "two-tasks.yaml")
        self.assertTrue(result)
        self.assertEqual(result.verdicts["slope-interval"], "holds")
        self.assertTrue(exactinfo.check(result.certificate))
        result.certificate["statements"][0]["verdict"] = "refuted"
        self.assertFalse(exactinfo.check(result.certificate))

    def test_a_stored_certificate_is_valid(self) -> None:
        self.assertTrue(exactinfo.check(str(CASES / "certificates/two-tasks.json")))

    def test_a_shard_alone_is_rejected(self):
        case = {"variables": {"A": 2}, "sweep": {"over": ["joint"], "denominator": 3},
                "claims": "H(A) >= 0"}
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "a.json").write_text(json.dumps(case))
            subprocess.run([COMMAND, "verify", "a.json", "--shard", "1/2", "--out", "."],
                           cwd=folder, check=True, capture_output=True)
            checked = exactinfo.check(Path(folder, "a.shard-1-of-2.json"))
        self.assertRegex(checked.rejection or "", "no valid shard")

    def test_a_false_claim_is_a_failure(self) -> None:
        result = exactinfo.verify(COIN | {"claims": {"fair": "H(P) == log(2)"}})
        self.assertFalse(result)
        self.assertEqual(result.verdicts, {"fair": "refuted"})
        self.assertIn("fair", result.failures[0])

    def test_values_and_conditions(self) -> None:
        value = exactinfo.evaluate(COIN, "H(P)", digits=5)
        self.assertEqual(value.decimal, "0.56234")
        self.assertLess(Fraction(value.lower), Fraction(value.upper))
        self.assertIs(exactinfo.evaluate(COIN, f"H(P) == {value.exact}"), True)
        self.assertIs(exactinfo.evaluate(COIN, "H(P) > 1"), False)

    def test_floats_are_read_as_written_and_arrays_as_stored(self) -> None:
        tables = {"P": [0.1, 0.9], "Q": [Fraction(1, 10), "9/10"], "R": np.array([0.1, 0.9]),
                  "S": {"weights": [Fraction(0.1), Fraction(0.9)]}}
        self.assertIs(exactinfo.evaluate(
            {"tables": tables}, "KL(P||Q) == 0 and KL(P||R) > 0 and KL(R||S) == 0"), True)

    def test_huge_integers_are_read_exactly(self) -> None:
        for exponent in 308, 309, 5000:
            huge = 10**exponent
            share = Fraction(huge, 2 * huge + 1)
            case = {"tables": {"P": {"weights": [huge, huge + 1]}, "Q": [share, 1 - share],
                               "R": {"weights": np.array([huge, huge], object)}},
                    "claims": {"exact": "KL(P||Q) == 0 and H(R) == log(2) and KL(P||R) > 0"}}
            with self.subTest(exponent):
                result = exactinfo.verify(case)
                self.assertEqual(result.verdicts, {"exact": "holds"})
                self.assertTrue(exactinfo.check(result.certificate))

    def test_numpy_scalars_are_numbers(self) -> None:
        tables = {"P": [np.float64(0.25), np.float32(0.75)],
                  "Q": {"weights": [np.int64(1), np.uint8(3)]}}
        self.assertIs(exactinfo.evaluate({"tables": tables}, "KL(P||Q) == 0"), True)

    def test_faults_raise(self) -> None:
        for message, call in [
                ("missing.yaml", lambda: exactinfo.verify(CASES / "missing.yaml")),
                ("did you mean 'beta'", lambda: exactinfo.verify(COIN | {"bta": 1})),
                ("type set", lambda: exactinfo.verify({"p": {1}})),
                ("threads", lambda: exactinfo.verify(COIN, threads=-1)),
                ("digits", lambda: exactinfo.evaluate(COIN, "H(P)", digits=0)),
                ("undefined", lambda: exactinfo.evaluate(COIN, "H(P)/0"))]:
            with self.subTest(message), self.assertRaisesRegex(exactinfo.InputError, message):
                call()
