"""Quantities of joint laws and triples of logits, against mpmath by their definitions."""

import itertools
import unittest

import exactinfo
import mpmath
import numpy as np
from elbo_test import softmax

X, Y, Z, S = range(4)


def entropy(law, *axes):
    marginal = {}
    for outcome, mass in law.items():
        key = tuple(outcome[axis] for axis in axes)
        marginal[key] = marginal.get(key, 0) + mass
    return -sum(mass * mpmath.log(mass) for mass in marginal.values() if mass)


def distances(law):
    return (2 * entropy(law, X, Z, S) - entropy(law, X, Z) - entropy(law, X, S),
            2 * entropy(law, Z, S) - entropy(law, Z) - entropy(law, S))


def rows(logits):
    flat = logits.reshape(-1, logits.shape[-1]).tolist()
    return np.array([softmax(row) for row in flat]).reshape(logits.shape)


class Logits(unittest.TestCase):
    def test_every_quantity_of_a_triple(self):
        for seed in range(8):
            random = np.random.default_rng(seed)
            shapes = {"mu": (2,), "p": (2, 3), "q": (2, 3, 2), "r": (2, 2), "g": (2, 2, 3)}
            logits = {key: 3 * random.normal(size=shape) for key, shape in shapes.items()}
            logits["q"][0, 0, 0] = [-np.inf, -1e9][seed % 2]
            logits["g"][1, 0, 0] = [-1e9, 0][seed // 4]
            mu, p, q, r, g = map(rows, logits.values())
            strategy = [0, 1, 1]
            law = {(x, y, z, strategy[y]): mu[x] * p[x, y] * q[x, y, z]
                   for x, y, z in itertools.product(range(2), range(3), range(2))}

            def mean(term):
                return sum(mass * mpmath.log(term(*at[:3])) for at, mass in law.items() if mass)

            reconstruction = -mean(lambda x, y, z: g[x, z, y])
            rate = mean(lambda x, y, z: q[x, y, z] / r[x, z])
            truths = {
                "loss": reconstruction + rate / 2, "rate": rate,
                "dec_gap": mean(lambda x, y, z: p[x, y] * q[x, y, z] / (p[x] @ q[x, :, z])
                                / g[x, z, y]),
                "prior_gap": mean(lambda x, y, z: p[x] @ q[x, :, z] / r[x, z]),
                "marginal_kl": mean(lambda x, y, z: p[x, y] / (r[x] @ g[x, :, y])),
                "H(Y|Z)": entropy(law, Y, Z) - entropy(law, Z),
                **dict(zip(["d_weak", "d_strong"], distances(law)))}
            case = {key: {"logits": value} for key, value in logits.items()}
            case |= {"strategy": strategy, "beta": 0.5}
            for name, truth in truths.items():
                value = exactinfo.evaluate(case, name, digits=40)
                self.assertLessEqual(mpmath.mpf(value.lower), truth, name)
                self.assertLessEqual(truth, mpmath.mpf(value.upper), name)
                self.assertIsNotNone(value.decimal)
            result = exactinfo.verify(case | {"crosscheck": {"expr": "rate", "got": float(rate)}})
            self.assertEqual(result.verdicts, {"crosscheck-1": "holds"})
            self.assertTrue(exactinfo.check(result.certificate))

    def test_a_support_is_never_taken_for_its_law(self):
        case = {"p": {"logits": [[0, 1]]}, "strategy": [0, 1]}
        self.assertTrue(exactinfo.evaluate(case, "H(Y) < log(2) and d_strong == dec_gap == 0"))
        for wrong, claim in [({}, "I_star > 0"), ({}, "forall phi in latents: I(phi) >= 0"),
                             ({"complexity": "norm"}, "1 > 0"), ({"check": "max-info"}, "1 > 0"),
                             ({"beta": [0, 1]}, "1 > 0"), ({"encoders": "hard"}, "1 > 0")]:
            with self.assertRaisesRegex(exactinfo.InputError, "rational"):
                exactinfo.verify(case | wrong | {"claims": claim})
        exact = exactinfo.verify({"p": [[0.5, 0.5]], "strategy": [0, 1], "r": {"logits": [[0, 1]]}})
        self.assertEqual(exact.verdicts["max-info"], "holds")
        self.assertEqual(exact.skipped["gap-zero"], "probs")
        masked = case | {"r": {"logits": [[0, -np.inf]]}}
        self.assertTrue(exactinfo.evaluate(masked, "rate == inf and marginal_kl == inf"))

    def test_distances_and_information_of_arrays(self):
        random = np.random.default_rng(3)
        logits, weights = 4 * random.normal(size=(12, 3)), random.random(12)
        strategy, inputs = random.integers(3, size=12), random.integers(2, size=12)
        total = mpmath.fsum(weights.tolist())
        law = {(inputs[n], n, z, strategy[n]): float(weights[n]) * mass / total
               for (n, z), mass in np.ndenumerate(rows(logits))}
        got = exactinfo.distances(logits, strategy, inputs, kind="logits", weights=weights)
        self.assertEqual(got, tuple(map(float, distances(law))))
        swapped = exactinfo.distances([[1, 0], [0, 1], [0, 1], [1, 0]], list("abab"), [0, 0, 1, 1],
                                      unit="bits")
        self.assertEqual((swapped.weak, swapped.strong), (0, 2))
        self.assertEqual(exactinfo.distances([[1, 0], [0, 1]], [1, "1"], [None, None]), (0, 0))
        with self.assertRaisesRegex(exactinfo.InputError, "past 2"):
            exactinfo.entropy([2**53 + 1, 2.0**53], kind="logits")
        for kind, joint in ("logits", logits), ("weights", np.abs(logits)):
            masses = softmax(joint.ravel().tolist()) if kind == "logits" else [
                mass / mpmath.fsum(joint.ravel().tolist()) for mass in joint.ravel().tolist()]
            law = dict(zip(np.ndindex(4, 3, 3), masses))
            truth = entropy(law, 0, 2) + entropy(law, 1, 2) - entropy(law, 0, 1, 2)
            truth -= entropy(law, 2)
            self.assertEqual(exactinfo.mutual_information(joint.reshape(4, 3, 3), conditional=True,
                                                          kind=kind), float(truth))
