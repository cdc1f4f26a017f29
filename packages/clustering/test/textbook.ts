// The methods as their definitions state them, on square matrices, with no thought for speed.
import { canonical, euclid, range, sum } from "@support/matrices";

const mean = (values) => sum(values) / values.length;
const across = (d, a, b) => a.flatMap((i) => b.map((j) => d[i][j]));
function fold(d, a, b, start, step) {
  let value = start;
  for (let x = 0; x < a.length; x++) {
    for (let y = 0; y < b.length; y++) value = step(value, d[a[x]][b[y]], x, y);
  }
  return value;
}
const squares = (d, a, b) => fold(d, a, b, 0, (total, distance) => total + distance * distance);
const clusterOf = (d, items, shares) => ({ items, shares, squares: squares(d, items, items) / 2 });
const bestBy = (items, score) => items.reduce((a, b) => (score(b) > score(a) ? b : a));

const LINKS = {
  single: (d, a, b) => fold(d, a.items, b.items, Infinity, (min, x) => Math.min(min, x)),
  complete: (d, a, b) => fold(d, a.items, b.items, 0, (max, x) => Math.max(max, x)),
  average: (d, a, b) =>
    fold(d, a.items, b.items, 0, (total, x) => total + x) / (a.items.length * b.items.length),
  weighted: (d, a, b) =>
    fold(d, a.items, b.items, 0, (total, x, i, j) => total + a.shares[i] * b.shares[j] * x),
  // Twice the rise in scatter, which is a cluster's squared distances over its size.
  ward: (d, a, b) => {
    const [m, n] = [a.items.length, b.items.length];
    const joined = (a.squares + b.squares + squares(d, a.items, b.items)) / (m + n);
    return Math.sqrt(Math.max(0, 2 * (joined - a.squares / m - b.squares / n)));
  },
};

/** Replays a tree, and gives for each row its true height and the least that any pair had. */
export function replay(d, { size, merges }, linkage) {
  const clusters = [];
  const links = [];
  let open = [];
  const add = (cluster) => {
    const row = new Float64Array(2 * size).fill(Infinity);
    for (const other of open) row[other] = LINKS[linkage](d, cluster, clusters[other]);
    links.push(row);
    open.push(clusters.push(cluster) - 1);
  };
  for (const item of range(size)) add(clusterOf(d, [item], [1]));
  return range(size - 1).map((row) => {
    const least = fold(links, open, open, Infinity, (min, x) => Math.min(min, x));
    const nodes = [merges[4 * row], merges[4 * row + 1]];
    const [a, b] = nodes.map((node) => (open.includes(node) ? clusters[node] : undefined));
    open = open.filter((node) => !nodes.includes(node));
    const items = [...a.items, ...b.items];
    const shares = [...a.shares, ...b.shares].map((share) => share / 2);
    add(clusterOf(d, items, shares));
    return { height: LINKS[linkage](d, a, b), least, count: items.length };
  });
}

/** Every cluster of two or more that DIANA makes, as its items and its diameter. */
export function diana(d, items = range(d.length)) {
  if (items.length < 2) return [];
  let rest = items;
  const leavers = [];
  const gain = (i) =>
    sum(across(d, [i], rest)) / (rest.length - 1) - (mean(across(d, [i], leavers)) || 0);
  while (rest.length > 1 && (leavers.length === 0 || gain(bestBy(rest, gain)) > 0)) {
    leavers.push(bestBy(rest, gain));
    rest = rest.filter((i) => !leavers.includes(i));
  }
  return [
    [items.toSorted((a, b) => a - b).join(), Math.max(...across(d, items, items))],
    ...diana(d, leavers),
    ...diana(d, rest),
  ];
}

function components(items, linked) {
  const groups = [];
  for (const seed of items) {
    if (groups.some((group) => group.has(seed))) continue;
    const group = new Set([seed]);
    for (const i of group) for (const j of items) if (linked(i, j)) group.add(j);
    groups.push(group);
  }
  return groups.map((group) => [...group]);
}

export function plainDbscan(d, radius, minPoints) {
  const cores = range(d.length).filter((i) => d[i].filter((x) => x <= radius).length >= minPoints);
  const groups = components(cores, (i, j) => d[i][j] <= radius);
  return canonical(
    d.map((row) => groups.findIndex((group) => group.some((j) => row[j] <= radius))),
  );
}

export function plainHdbscan(d, minSize, minPoints) {
  if (d.length < Math.max(minSize, minPoints)) return d.map(() => -1);
  const core = d.map((row) => row.toSorted((a, b) => a - b)[minPoints - 1]);
  const reach = (i, j) => Math.max(d[i][j], core[i], core[j]);
  const all = range(d.length);
  if (components(all, (i, j) => reach(i, j) === 0).length === 1) return d.map(() => 0);
  // The components change only at the weights of a minimum spanning tree, here by Prim's method.
  const toTree = new Map(all.map((i) => [i, reach(0, i)]));
  const weights = new Set();
  for (toTree.delete(0); toTree.size > 0; ) {
    const next = bestBy([...toTree.keys()], (i) => -toTree.get(i));
    weights.add(toTree.get(next));
    toTree.delete(next);
    for (const [i, weight] of toTree) toTree.set(i, Math.min(weight, reach(next, i)));
  }
  const levels = [...weights].sort((a, b) => b - a);
  const best = (items, birth) => {
    let stability = 0;
    let left = items;
    for (const level of levels.filter((height) => height < birth)) {
      const large = components(left, (i, j) => reach(i, j) < level).filter(
        (part) => part.length >= minSize,
      );
      const leaving = left.length - (large.length === 1 ? large[0].length : 0);
      if (leaving > 0) stability += leaving * (1 / level - 1 / birth);
      left = large[0];
      if (large.length === 1) continue;
      const below = large.map((part) => best(part, level));
      const total = sum(below.map((child) => child.stability));
      if (birth < Infinity && stability >= total) break;
      return { stability: total, chosen: below.flatMap((child) => child.chosen) };
    }
    return { stability, chosen: [items] };
  };
  const { chosen } = best(all, Infinity);
  return canonical(all.map((i) => chosen.findIndex((items) => items.includes(i))));
}

/** The items that choose themselves after each iteration of Frey and Dueck's updates. */
export function plainAffinity(d, preference, iterations, damping = 0.5) {
  const all = range(d.length);
  const s = d.map((row, i) => row.map((x, k) => (i === k ? preference : -x)));
  let r = d.map((row) => row.map(() => 0));
  let a = r;
  const damp = (old, fresh) =>
    old.map((row, i) => row.map((x, k) => damping * x + (1 - damping) * fresh(i, k)));
  return range(iterations).map(() => {
    r = damp(r, (i, k) =>
      all.reduce(
        (min, j) => (j === k ? min : Math.min(min, s[i][k] - a[i][j] - s[i][j])),
        Infinity,
      ),
    );
    a = damp(a, (i, k) => {
      const support = all.reduce((t, j) => (j === i || j === k ? t : t + Math.max(0, r[j][k])), 0);
      return i === k ? support : Math.min(0, r[k][k] + support);
    });
    return all.filter((k) => r[k][k] + a[k][k] > 0);
  });
}

/** Each point's Delaunay neighbours: those with which it shares a circle that holds no point. */
function delaunayNeighbours(points) {
  const all = range(points.length);
  const isEdge = (i, j) => {
    const [[ax, ay], [bx, by]] = [points[i], points[j]];
    // The centres of circles through both lie on a line, and each other point rules out a ray of it.
    let [low, high] = [-Infinity, Infinity];
    for (const [x, y] of points.filter((_, k) => k !== i && k !== j)) {
      const side = (bx - ax) * (y - ay) - (by - ay) * (x - ax);
      const centre = ((x - ax) * (x - bx) + (y - ay) * (y - by)) / side;
      if (side > 0) high = Math.min(high, centre);
      else low = Math.max(low, centre);
    }
    return low < high;
  };
  return all.map((i) => all.filter((j) => j !== i && isEdge(i, j)));
}

/** AUTOCLUST, with the mean over two steps taken as docs/points.md states it. */
export function plainAutoclust(points) {
  const all = range(points.length);
  const length = (i, j) => euclid(points[i], points[j]);
  const near = delaunayNeighbours(points);
  const local = all.map((i) => mean(near[i].map((j) => length(i, j))));
  const deviation = mean(
    all.map((i) => Math.sqrt(mean(near[i].map((j) => (length(i, j) - local[i]) ** 2)))),
  );
  const isShort = (i, j) => length(i, j) < local[i] - deviation;
  const isLong = (i, j) => length(i, j) > local[i] + deviation;
  const groupsBy = (isKept) => {
    const groups = components(all, (i, j) => near[i].includes(j) && isKept(i, j));
    return all.map((i) => groups.find((group) => group.includes(i)));
  };

  const isOrdinary = (i, j) => ![isShort, isLong].some((is) => is(i, j) || is(j, i));
  const first = groupsBy(isOrdinary);

  const second = all.map((i) => {
    const reached = near[i]
      .filter((j) => isShort(i, j) && first[j].length > 1)
      .sort((a, b) => length(i, a) - length(i, b))
      .map((j) => first[j]);
    return reached.length > 0 ? bestBy(reached, (group) => group.length) : first[i];
  });
  const kept = all.map((i) =>
    near[i].filter(
      (j) => second[i] === second[j] && (isOrdinary(i, j) || isShort(i, j) || isShort(j, i)),
    ),
  );

  const removed = new Set();
  for (const i of all) {
    const edges = kept[i].flatMap((j) => kept[j].map((k) => [j, k]));
    const limit = mean(edges.map((edge) => length(...edge))) + deviation;
    for (const [j, k] of edges) if (length(j, k) > limit) removed.add(`${j} ${k}`).add(`${k} ${j}`);
  }
  const third = groupsBy((i, j) => kept[i].includes(j) && !removed.has(`${i} ${j}`));
  return canonical(third.map((group) => group[0]));
}
