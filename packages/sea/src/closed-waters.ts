// Water that the coast shows but ships do not use. Each outline is "lon lat" in degrees, written
// from general geography.

/** Banks, reefs and gaps of a few metres' depth that would otherwise be short cuts. */
export const SHALLOWS: Readonly<Record<string, string>> = {
  "Adam's Bridge":
    "79 9.32, 79.35 9.2, 79.75 9.05, 80 8.9, 80.02 8.95, 79.75 9.11, 79.35 9.29, 79 9.36",
  "Great Bahama Bank":
    "-79.1 25.9, -79.1 24.6, -78.6 23.5, -77.9 22.7, -77 22.35, -75.8 22.15, -75.9 23.3, -76.9 24.3, -77.1 23.5, -77.6 23.7, -78.1 25.1, -78.2 25.45, -78 25.8",
  "Little Bahama Bank":
    "-78.95 26.75, -77.9 26.68, -77.25 26.3, -77.5 26.9, -78.3 27.25, -79.1 27.3",
  "Florida Bay": "-80.35 25.25, -80.7 24.88, -81.1 24.7, -81.75 24.58, -81.4 24.85, -81.05 25.2",
  "Nantucket Shoals": "-70.05 41.27, -70 40.85, -69.45 40.7, -69.45 41.2, -69.97 41.6",
  "Pamlico Sound": "-76.6 34.85, -76.05 35.08, -75.58 35.27, -75.6 35.85, -75.95 35.8, -76.6 35.4",
  "False Pass": "-163.6 54.83, -163.2 54.83, -163.2 54.87, -163.6 54.87",
  "Menai Strait": "-4.25 53.25, -4.15 53.17, -4.12 53.19, -4.22 53.27",
  Limfjord: "9.3 56.9, 9.35 56.9, 9.35 57.15, 9.3 57.15",
  Euripus: "23.5 38.42, 23.7 38.48, 23.7 38.5, 23.5 38.44",
  "Johor Causeway": "103.76 1.4, 103.78 1.4, 103.78 1.52, 103.76 1.52",
  "Nevelskoy Strait": "141.2 52.22, 141.9 52.22, 141.9 52.26, 141.2 52.26",
};

/**
 * What stays frozen in an ordinary summer. In the north it meets the land at Taymyr and among the
 * Canadian islands, so Arctic ports are open from their own side and no route passes through.
 */
export const POLAR_ICE: Readonly<Record<string, string>> = {
  Arctic:
    "-180 72, -160 73, -140 72, -128 73, -122 73, -112 71, -105 69.8, -102 67.3, -97 67, -94 69.5, -94.5 71, -93.5 73.5, -96.5 74.3, -95.5 75.2, -90 75.3, -84 77, -79 78.7, -70 78.6, -40 78, -22 75.5, -10 77, 0 79.5, 10 81, 35 81, 60 79.5, 85 78, 95 75.5, 105 75.5, 120 75.5, 140 76.5, 160 74, 180 72, 180 90, -180 90",
  Antarctic:
    "-180 -60, -180 -90, 180 -90, 180 -60, 90 -60, 0 -60, -40 -60, -50 -62, -58 -64, -65 -65.5, -75 -64, -90 -60",
};
