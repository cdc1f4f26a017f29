// The experiment as a report, in the order of the paper and with its figure numbers.
import { availableParallelism, cpus } from "node:os";
import { type Block, type Cell, formatValue, type Report } from "@trajkit/report";
import { type Claim, TOLERANCE } from "../claims/rule.js";
import { DISTANCE_NAMES, DISTANCES, LAST_JUDGED, PAPER, TIMED_TRIPS, titleOf } from "../paper.js";
import { meanPlace, type Results, ranked } from "../results.js";
import type { Source } from "../source.js";
import { distanceBlocks, methodBlocks } from "./curves.js";
import { forecastBlocks } from "./forecast.js";
import { clusterBlocks, tripBlocks } from "./maps.js";

const TONES = { holds: "good", "holds in part": "mixed", "does not hold": "bad" } as const;

function summaryBlocks(
  { set, credit, routes }: Source,
  results: Results,
  claims: readonly Claim[],
): Block[] {
  const { trips, settings, distances } = results;
  const own = ranked((name) => distances[name].partitions.ward.judgedBy[name]).map(titleOf);
  const others = ranked((name) => meanPlace(results, "ward", name)).map(titleOf);
  const { space, unit = "units", epsilon } = settings;
  const counted = (verdict: Claim["verdict"]): number =>
    claims.filter((claim) => claim.verdict === verdict).length;
  const measured =
    unit === "degrees"
      ? "As in the paper, longitude and latitude are taken as planar."
      : `Distances are measured on the ${space}.`;
  const origin = routes
    ? "These trips are made up, so the verdicts speak of the simulation and not of San Francisco."
    : credit;
  return [
    {
      type: "facts",
      facts: {
        Trips: trips,
        "GPS fixes": set.coordinates.length / 2,
        "Claims that hold": counted("holds"),
        "Hold in part": counted("holds in part"),
        "Do not hold": counted("does not hold"),
      },
    },
    {
      type: "text",
      text: `This page repeats section V of ${PAPER}, with its figure numbers. ${measured} LCSS matches points within ${epsilon} ${unit}. ${origin ?? ""}`,
    },
    {
      type: "text",
      text: `With Ward at ${settings.clusters} clusters, and each distance as its own judge, the order from the tightest clusters down is ${own.join(", ")}. When the other five judge, it is ${others.join(", ")}.`,
    },
  ];
}

function claimBlocks(claims: readonly Claim[]): Block[] {
  const sign = (passed?: boolean): string => (passed === undefined ? "?" : passed ? "✓" : "✗");
  return [
    { type: "heading", text: "The paper’s claims" },
    {
      type: "text",
      text: `The paper states its claims in words, and one rule of ours judges them all. Curves are compared at every K from 2 to ${LAST_JUDGED} that both reach, as the mean per cluster and per trip, and under both methods where the paper cites both. Unless a test names Between-Like it compares Within-Like, as a share of its value at K = 1, where lower is better. Two values are alike (≈) within ${100 * TOLERANCE}%, and a tie is not lower. Each distance judges its own clusters, except “by the other four”. After “False” come the comparisons that the claim needs, and where they fail. A claim holds if every test passes (✓), with no exception (✗) and nothing left unchecked (?). It holds in part if some test is true in more than half of its cases.`,
    },
    {
      type: "table",
      id: "claims",
      columns: ["Section", "Claim", "Verdict", "Tests on this run"],
      rows: claims.map(({ section, claim, verdict, tests }): Cell[] => [
        section,
        claim,
        verdict === "untested" ? verdict : { value: verdict, tone: TONES[verdict] },
        tests.map(({ passed, evidence }) => `${sign(passed)} ${evidence}`).join("\n"),
      ]),
    },
  ];
}

function costBlocks({ distances, trips }: Results): Block[] {
  const names = ranked((name) => distances[name].seconds.sample);
  const dots = (name: string, seconds: (distance: (typeof names)[number]) => number) =>
    ({
      name,
      style: "dots",
      points: names.map((distance) => [seconds(distance), titleOf(distance)] as const),
    }) as const;
  return [
    { type: "heading", text: "Computation time" },
    {
      type: "row",
      blocks: [
        {
          type: "table",
          id: "table-6",
          title: "Table VI. Time for a distance matrix",
          columns: [
            "Distance",
            { name: "Paper, Python (s)", decimals: 2 },
            { name: "Paper, Cython (s)", decimals: 2 },
            `Here, ${Math.min(TIMED_TRIPS, trips)} trips (ms)`,
            `Here, all ${formatValue(trips)} (s)`,
          ],
          rows: names.map((name) => {
            const { sample, all } = distances[name].seconds;
            return [
              titleOf(name),
              DISTANCES[name].python,
              DISTANCES[name].cython,
              1000 * sample,
              all,
            ];
          }),
          caption: `The paper’s times are for 100 other trips, and from another machine. Ours are from this run, on ${cpus()[0]?.model.trim() ?? "this machine"}: the best of nine on one thread for the first trips, and a single run with ${availableParallelism()} cores for all. Our Fréchet is the exact continuous distance, which the paper’s shortcut can miss.`,
        },
        {
          type: "chart",
          id: "times",
          title: "The same, on a logarithmic scale",
          x: { label: "Time for 100 trips (s)", log: true },
          y: { label: "Distance" },
          series: [
            dots("This run", (name) => distances[name].seconds.sample),
            dots("Paper, Cython (another machine)", (name) => DISTANCES[name].cython),
            dots("Paper, Python (another machine)", (name) => DISTANCES[name].python),
          ],
        },
      ],
    },
  ];
}

function recoveryBlocks({ distances, settings }: Results): Block[] {
  return [
    { type: "heading", text: "The known routes" },
    {
      type: "table",
      id: "recovery",
      title: "How well each distance recovers the simulation’s 20 routes",
      columns: [
        "Distance",
        { name: `Ward at K = ${settings.clusters} (ARI)`, decimals: 3 },
        { name: "Affinity propagation (ARI)", decimals: 3 },
        "Its clusters",
        "K that trajkit picks from Ward’s tree",
      ],
      rows: DISTANCE_NAMES.map((name) => {
        const {
          partitions: { ward, affinity },
          chosenClusters,
        } = distances[name];
        return [
          titleOf(name),
          ward.agreement ?? null,
          affinity.agreement ?? null,
          affinity.criteria.clusters,
          chosenClusters,
        ];
      }),
      caption:
        "The adjusted Rand index (ARI) is 1 for the true routes, and about 0 for chance. It is the one measure on this page that belongs to none of the distances.",
    },
  ];
}

export function experimentReport(
  source: Source,
  results: Results,
  claims: readonly Claim[],
): Report {
  return {
    title: "Clustering taxi trips by their shape",
    subtitle: `Trips from ${source.name}`,
    blocks: [
      ...summaryBlocks(source, results, claims),
      ...tripBlocks(source, results),
      ...claimBlocks(claims),
      ...costBlocks(results),
      ...methodBlocks(results),
      ...distanceBlocks(results),
      ...(source.routes ? recoveryBlocks(results) : []),
      ...clusterBlocks(source, results),
      ...forecastBlocks(source, results),
    ],
  };
}
