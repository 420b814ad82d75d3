"""The logistic regression of the scripts that fit weights."""

import numpy as np
from numpy.typing import NDArray


def fit(
    signs: NDArray[np.float64], is_yes: NDArray[np.bool_], counts: NDArray[np.float64] | float = 1
) -> NDArray[np.float64]:
    """Newton's method, with a slight pull towards 0. A row stands for `counts` examples.

    There is a weight for each column of `signs`, and a last one for the base that every example starts from.
    """
    signs = np.column_stack([signs, np.ones(len(signs))])
    weights = np.zeros(signs.shape[1])
    for _ in range(15):
        chances = 1 / (1 + np.exp(-signs @ weights))
        curvature = (signs.T * counts * chances * (1 - chances)) @ signs + np.eye(len(weights))
        weights += np.linalg.solve(curvature, signs.T @ (counts * (is_yes - chances)) - weights)
    return weights
