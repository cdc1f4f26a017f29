"""Prints scikit-learn's default HDBSCAN labels: hdbscan-labels.py FILE, where FILE holds raw float64 pairs."""

import json
import sys

import numpy
from sklearn.cluster import HDBSCAN

points = numpy.fromfile(sys.argv[1]).reshape(-1, 2)
print(json.dumps(HDBSCAN(copy=False).fit(points).labels_.tolist()))
