"""Times MovingPandas from the Suez file to its stops: stops.py FILE SECONDS DIAMETER."""

import json
import sys
import time
from datetime import timedelta

import movingpandas
import pandas

path, seconds, diameter = sys.argv[1:]
start = time.perf_counter()
table = pandas.read_csv(path)
table["time"] = pandas.to_datetime(table.ais_pos_timestamp, format="%d/%m/%Y %H:%M")
tracks = movingpandas.TrajectoryCollection(table, "ID", t="time", x="longitude", y="latitude", crs=4326)
stops = movingpandas.TrajectoryStopDetector(tracks).get_stop_points(
    min_duration=timedelta(seconds=float(seconds)), max_diameter=float(diameter)
)
print(json.dumps({"seconds": time.perf_counter() - start, "stops": len(stops)}))
