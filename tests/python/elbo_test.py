"""The ELBO, gradients and mutual information, against mpmath by their definitions."""

import unittest
from fractions import Fraction

import exactinfo
import mpmath
import numpy as np
from exactinfo.testing import assert_matches

mpmath.mp.prec = 400


def softmax(row):
    weights = [mpmath.exp(logit) for logit in row]
    return [weight / sum(weights) for weight in weights]


def true_loss(arrays, weights, beta):
    total = 0
    for q, r, log_g, weight in zip(*arrays, weights):
        total += weight * sum(mass * (beta * mpmath.log(mass / prior) - log)
                              for mass, prior, log in zip(softmax(q), softmax(r), log_g) if mass)
    return total / sum(weights)


def true_derivative(arrays, weights, beta, which, index):
    """By a central difference, so that it shares no formula with the library."""
    step, ends = mpmath.mpf(2) ** -130, []
    for sign in (1, -1):
        moved = [[[mpmath.mpf(x) for x in row] for row in array] for array in arrays]
        moved[which][index[0]][index[1]] += sign * step
        ends.append(true_loss(moved, weights, beta))
    return (ends[0] - ends[1]) / (2 * step)


def in_float32(q, r, log_g, beta):
    """A correct forward and backward pass."""
    own, prior = (x - x.max(1, keepdims=True) for x in (q, r))
    own, prior = (x - np.log(np.exp(x).sum(1, keepdims=True)) for x in (own, prior))
    mass, cost, n = np.exp(own), np.float32(beta) * (own - prior) - log_g, np.float32(len(q))
    losses = (mass * cost).sum(1, keepdims=True)
    return {"loss": losses.mean(), "reconstruction": -(mass * log_g).sum(1).mean(),
            "rate": (mass * (own - prior)).sum(1).mean(), "grad_q": mass * (cost - losses) / n,
            "grad_r": np.float32(beta) * (np.exp(prior) - mass) / n, "grad_log_g": -mass / n}


class Elbo(unittest.TestCase):
    def test_terms_and_gradients_are_correctly_rounded(self):
        for seed in range(12):
            random = np.random.default_rng(seed)
            arrays = random.normal(size=(3, 3, 4)) * [0.1, 3, 20][seed % 3]
            arrays[0, 0, 0] = -np.inf
            weights, beta = [1, 0.3, 2], [0, 0.5, 1, 4][seed % 4]
            got = exactinfo.elbo(*arrays, beta=beta, kind="logits", weights=weights, grad=True)
            exact_weights = [mpmath.mpf(weight) for weight in weights]
            self.assertEqual(got.loss, float(true_loss(arrays.tolist(), exact_weights, beta)))
            for which, gradient in enumerate([got.grad_q, got.grad_r, got.grad_log_g]):
                for index in np.ndindex(3, 4):
                    self.assertEqual(gradient[index], float(
                        true_derivative(arrays.tolist(), exact_weights, beta, which, index)))

    def test_ties_zeros_and_infinities(self):
        got = exactinfo.elbo([[0.5, 0.5], [np.nan, 0], [1, 0]], None,
                             [[-1, -2.0**-53], [np.nan, 0], [-np.inf, 0]], beta=1, kind="probs",
                             weights=[1, 0, 1], reduction="none")
        self.assertEqual(got.loss.tolist(), [0.5, 0, np.inf])
        self.assertEqual(got.rate.tolist(), [0, 0, np.log(2)])
        with self.assertRaisesRegex(exactinfo.InputError, "infinite"):
            exactinfo.elbo([[0, 0]], [[0, -np.inf]], [[0, 0]], beta=1, kind="logits", grad=True)
        with self.assertRaisesRegex(exactinfo.InputError, r"log_g\[0, 1\]"):
            exactinfo.elbo([[0, 0]], None, [[0, np.nan]], beta=1, kind="logits")

    def test_the_least_beta_is_not_taken_for_zero(self):
        arrays, beta = [[[0.0, 1]], [[1e308, -1e308]], [[0.0, 0]]], 5e-324
        got = exactinfo.elbo(*arrays, beta=beta, kind="logits", grad=True)
        mass = softmax([0, 1])
        slope = float(mass[0] * mass[1] * beta * (2 * mpmath.mpf(1e308) + 1))
        self.assertEqual(got.grad_q.tolist(), [[-slope, slope]])

    def test_gradients_of_entropy_and_kl(self):
        p, q = np.array([[0.0], [1], [-np.inf]]), np.array([[2.0], [1], [0]])
        mass = softmax([0, 1])
        slope = float(mass[0] * mass[1])
        self.assertEqual(exactinfo.entropy_grad(p, axis=0).tolist(), [[slope], [-slope], [0]])
        of_p, of_q = exactinfo.kl_grad(p, q, axis=0)
        self.assertEqual(of_p.tolist(), [[-2 * slope], [2 * slope], [0]])
        logits = np.float32([[0.5, 0.501, 0.499]])
        soft = np.exp(logits) / np.exp(logits).sum()
        computed = -soft * (np.log(soft) - (soft * np.log(soft)).sum())
        assert_matches(computed, exactinfo.entropy_grad(logits))
        with self.assertRaises(AssertionError):
            assert_matches(-computed, exactinfo.entropy_grad(logits))
        self.assertEqual(of_q[2, 0], float(softmax([2, 1, 0])[2]))

    def test_a_part_or_a_copy_of_a_gradient_keeps_its_tolerance(self):
        logits = np.float32([[0.5, 0.501, 0.499], [0, 1, 2]])
        soft = np.exp(logits) / np.exp(logits).sum(1, keepdims=True)
        got = -soft * (np.log(soft) - (soft * np.log(soft)).sum(1, keepdims=True))
        reference = exactinfo.entropy_grad(logits)
        for derive in lambda a: a[0], lambda a: a[::-1, [2, 0]], lambda a: a.copy()[:1]:
            assert_matches(derive(got), derive(reference))
            with self.assertRaises(AssertionError):
                assert_matches(-derive(got), derive(reference))
        # Right code is not called wrong, and a stale tolerance does not pass wrong code.
        with self.assertRaises(exactinfo.UndecidedError):
            assert_matches(got / 2, reference / 2)
        reference *= 2.0**-30
        with self.assertRaises(exactinfo.UndecidedError):
            assert_matches(np.float32([-1, 1, 1]) * got[1] * 2.0**-30, reference[1])

    def test_beta_and_weights_are_never_rounded(self):
        arrays = [[0.0, 1.0]], None, [[-1.0, -2.0]]
        for options in ({"beta": Fraction(1, 3)}, {"beta": 2**53 + 1},
                        {"beta": 1, "weights": [Fraction(1, 3)]}, {"beta": 1, "weights": ["0.1"]}):
            with self.subTest(options), self.assertRaises(exactinfo.InputError):
                exactinfo.elbo(*arrays, kind="logits", **options)

    def test_right_code_passes_and_a_wrong_backward_pass_fails(self):
        arrays = np.random.default_rng(1).normal(size=(3, 64, 8)).astype(np.float32)
        arrays[2] -= 100
        got = in_float32(*arrays, 0.5)
        reference = exactinfo.elbo(*arrays, beta=0.5, kind="logits", grad=True)
        assert_matches(got, reference)
        with self.assertRaises(AssertionError):  # Plain ulps are too strict for a gradient.
            assert_matches(got["grad_q"], reference.grad_q)
        with self.assertRaisesRegex(AssertionError, "grad_q"):
            assert_matches({"grad_q": in_float32(*arrays, 0.499)["grad_q"]}, reference)

    def test_a_dropped_rate_is_not_hidden_by_a_large_reconstruction(self):
        reference = exactinfo.elbo([[0.9, 0.1]], None, [[-100, -100]], beta=1, kind="probs")
        assert_matches(100, reference.loss, dtype="bfloat16")
        with self.assertRaisesRegex(AssertionError, "rate"):
            assert_matches({"loss": 100, "reconstruction": 100, "rate": 0}, reference,
                           dtype="bfloat16")
        with self.assertRaisesRegex(exactinfo.InputError, "beside"):
            assert_matches({"loss": 100}, reference)

    def test_a_small_rate_passes_and_a_hidden_gradient_is_undecided(self):
        arrays = np.float32([[[0, 0.1]], [[0, 0]], [[-100, -101]]])
        reference = exactinfo.elbo(*arrays, beta=1, kind="logits", grad=True)
        assert_matches(in_float32(*arrays, 1), reference)
        with self.assertRaises(exactinfo.UndecidedError):
            assert_matches({"grad_q": -reference.grad_q}, reference, dtype="bfloat16")

    def test_mutual_information(self):
        batch = [[[1, 0], [0, 1]], [[3, 6], [5, 10]], [[2, 1], [1, 2]]]
        self.assertEqual(exactinfo.mutual_information(batch, kind="weights", unit="bits").tolist(),
                         [1, 0, float(mpmath.mpf(5) / 3 - mpmath.log(3, 2))])
        parity = np.array([[[1, 0], [0, 1]], [[0, 1], [1, 0]]]) / 4
        self.assertEqual(exactinfo.mutual_information(parity, conditional=True, unit="bits"), 1)
        given_copy = np.eye(2)[:, None, :] * np.eye(2)[None, :, :] / 2
        self.assertEqual(exactinfo.mutual_information(given_copy, conditional=True), 0)
