"""Groups of similar rows. Clusters are numbered from 0, in order of their first row."""

from typing import Literal

import numpy as np
from scipy.cluster import hierarchy, vq
from scipy.sparse import coo_array, csgraph
from scipy.spatial import KDTree, distance

from askproof.compute.core._types import (
    Array,
    Floats,
    Labels,
    PairedMatrix,
    Record,
    RowsMatrix,
    at_least,
    positive,
    require,
    varying,
)

_STARTS = 10
_MAX_ROUNDS = 300


def _scaled(points: Floats, standardize: bool) -> Array:
    if not standardize:
        return points
    varying(*points.T)
    return (points - points.mean(axis=0)) / points.std(axis=0, ddof=1)


def _renumbered(labels: Array) -> Array:
    _, first, codes = np.unique(labels, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(first))[codes]


def _means(points: Floats, labels: Array) -> Array:
    return (
        np.column_stack([np.bincount(labels, column) for column in points.T]) / np.bincount(labels)[:, None]
    )


def _lloyd(points: Floats, clusters: int, rng: np.random.Generator) -> tuple[float, Array]:
    labels = _renumbered(vq.kmeans2(points, clusters, iter=1, minit="++", rng=rng)[1])
    for _ in range(_MAX_ROUNDS):
        nearest, distances = vq.vq(points, _means(points, labels))
        if (nearest == labels).all():
            break
        labels = _renumbered(nearest)
    return float(distances @ distances), labels


def kmeans(
    points: RowsMatrix, clusters: int, standardize: bool = False, *, rng: np.random.Generator
) -> Record:
    """The best of ten k-means++ runs. Centres are in the original units.

    Also: k means, clustering, cluster, customer segmentation, segments
    """
    require(
        1 <= clusters <= len(np.unique(points, axis=0)),
        "clusters must be from 1 to the number of distinct rows",
    )
    scaled = _scaled(points, standardize)
    inertia, labels = min(
        (_lloyd(scaled - scaled.mean(axis=0), clusters, rng) for _ in range(_STARTS)), key=lambda run: run[0]
    )
    return {
        "labels": labels,
        "centres": _means(points, labels),
        "sizes": np.bincount(labels),
        "inertia": inertia,
    }


def hierarchical(
    points: RowsMatrix,
    clusters: int,
    linkage: Literal["ward", "average", "complete", "single"] = "ward",
    standardize: bool = False,
) -> Record:
    """Merges the nearest groups until so many clusters remain.

    Also: agglomerative clustering, hierarchical clustering
    """
    require(1 <= clusters <= len(points), "clusters must be from 1 to the number of rows")
    tree = hierarchy.linkage(distance.pdist(_scaled(points, standardize)), linkage)
    labels = _renumbered(hierarchy.cut_tree(tree, clusters).ravel())
    return {"labels": labels, "centres": _means(points, labels), "sizes": np.bincount(labels)}


def dbscan(points: RowsMatrix, radius: float, min_points: int = 5) -> Array:
    """Clusters of densely packed rows; -1 marks noise. A border row joins its nearest core row.

    Also: density clustering
    """
    positive(radius=radius, min_points=min_points)
    dense = points[KDTree(points).query_ball_point(points, radius, return_length=True) >= min_points]
    labels = np.full(len(points), -1)
    if len(dense):
        tree = KDTree(dense)
        pairs = tree.query_pairs(radius, output_type="ndarray")
        links = coo_array((np.ones(len(pairs)), tuple(pairs.T)), shape=(len(dense), len(dense)))
        gaps, nearest = tree.query(points)
        reached = gaps <= radius
        labels[reached] = _renumbered(
            csgraph.connected_components(links, directed=False)[1][nearest[reached]]
        )
    return labels


def silhouette(points: PairedMatrix, groups: Labels) -> float:
    """How well clusters are separated, from -1 to 1.

    Also: silhouette score, cluster quality
    """
    _, codes, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    require(1 < len(sizes) < len(points), "there must be at least 2 groups, and fewer groups than rows")
    total = 0.0
    for point, own in zip(points, codes, strict=True):
        sums = np.bincount(codes, distance.cdist([point], points)[0])
        if sizes[own] > 1:
            inside, outside = sums[own] / (sizes[own] - 1), np.delete(sums / sizes, own).min()
            total += (outside - inside) / (max(inside, outside) or 1)
    return total / len(points)


def pca(columns: PairedMatrix, standardize: bool = False) -> Record:
    """Principal components, strongest first; the largest loading of each is positive.

    Also: principal component analysis, dimensionality reduction
    """
    at_least(2, columns)
    scaled = _scaled(columns, standardize)
    _, sizes, axes = np.linalg.svd(scaled - scaled.mean(axis=0), full_matrices=False)
    signs = np.sign(axes[np.arange(len(axes)), np.abs(axes).argmax(axis=1)])
    variances = sizes**2 / (len(columns) - 1)
    return {
        "components": axes * signs[:, None],
        "variance": variances,
        "variance_share": variances / variances.sum(),
    }
