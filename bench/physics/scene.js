// A table packed with coins, which a pusher drives through a funnel and over an open edge.
// Lengths are in coin diameters, and a step is 1/60 s.

/** @typedef {[x: number, y: number]} Point */
/** @typedef {{ id: number, x: number, y: number }} Coin */
/**
 * @typedef {object} Solver
 * @property {(id: number, x: number, y: number) => void} add
 * @property {(id: number) => void} remove
 * @property {(from: number, to: number) => void} step Carries the pusher's face between two ys.
 * @property {() => Coin[]} coins
 */
/** @typedef {ReturnType<typeof layOut>} Table */

/** The part of its speed that a coin loses in a step: a drag of 5 a second. */
export const damping = 1 / 13;
export const pusherDepth = 4;

const strokeSteps = 120;
const warmUpSteps = 240;
const measuredSteps = 240;

/** @param {number} step */
const faceAt = (step) => (60 - Math.abs((step % strokeSteps) - 60)) / 30;

/** A square of coins in a slightly loose, slightly uneven honeycomb. @param {number} count */
export function layOut(count) {
  // In thousandths, so that every machine lays the same table.
  const columns = Math.ceil(Math.sqrt(count));
  const width = columns * 1020 + 600;
  const funnel = Math.floor(count / columns) * 890 - 3000;
  /** @type {Point[]} */
  const sites = [];
  let random = 1;
  for (let place = 0; sites.length < count; place++) {
    random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
    const row = Math.floor(place / columns);
    const x = 540 + (place % columns) * 1020 + (row % 2) * 510 + ((random >>> 16) % 11) - 5;
    const y = 520 + row * 890;
    const inset = 520 + Math.min(1500, Math.max(0, Math.trunc((y - funnel + 500) / 2)));
    if (x >= inset && x <= width - inset) sites.push([x / 1000, y / 1000]);
  }
  const edge = sites[count - 1][1] + 0.5;
  return { columns, sites, width: width / 1000, funnel: funnel / 1000, edge };
}

/** @param {Table} table @param {Point[]} left */
const mirrored = (table, left) =>
  left.map(([x, y]) => /** @type {Point} */ ([table.width - x, y])).reverse();

/** The walls as one concave polygon around the coins. @param {Table} table */
export function outline(table) {
  const { funnel, edge } = table;
  /** @type {Point[]} */
  const left = [
    [0, -5],
    [0, funnel],
    [1.5, funnel + 3],
    [1.5, edge + 5],
  ];
  return [...left, ...mirrored(table, left)];
}

/** The same walls as convex blocks, which the peers need. @param {Table} table */
export function blocks(table) {
  const { funnel, edge } = table;
  /** @type {Point[][]} */
  const left = [
    [
      [-3, -5],
      [0, -5],
      [0, edge + 5],
      [-3, edge + 5],
    ],
    [
      [0, funnel],
      [1.5, funnel + 3],
      [1.5, edge + 5],
      [0, edge + 5],
    ],
  ];
  return [...left, ...left.map((block) => mirrored(table, block))];
}

/** How deep each overlapping pair lies. @param {Coin[]} coins */
function* overlaps(coins) {
  const sorted = [...coins].sort((a, b) => a.y - b.y);
  for (const [i, a] of sorted.entries()) {
    for (let j = i + 1; j < sorted.length && sorted[j].y - a.y < 1; j++) {
      const squared = (sorted[j].x - a.x) ** 2 + (sorted[j].y - a.y) ** 2;
      if (squared < 1) yield 1 - Math.sqrt(squared);
    }
  }
}

/**
 * Lays two rows before the pusher. They are the fallen coins and, if those are too few, the ones
 * nearest the edge: otherwise a large pile would take up the stroke and never be pushed again.
 * @param {Table} table @param {Solver} solver @param {number[]} fallen
 */
function feed({ columns }, solver, fallen) {
  const frontFirst = solver.coins().sort((a, b) => b.y - a.y || a.id - b.id);
  for (const { id } of frontFirst.slice(0, Math.max(0, 2 * columns - fallen.length))) {
    solver.remove(id);
    fallen.push(id);
  }
  for (const [place, id] of fallen.splice(0, 2 * columns).entries()) {
    const row = Math.floor(place / columns);
    solver.add(id, 0.54 + (place % columns) * 1.02 + row * 0.51, 0.52 + row * 0.89);
  }
}

/**
 * The clock counts time given to other programs, and CPU time counts Node's other threads, so this
 * gives the lesser. Else a busy machine would flatter the solver whose steps are shortest.
 * @param {() => void} work
 */
function time(work) {
  const cpu = process.cpuUsage();
  const began = performance.now();
  work();
  const ms = performance.now() - began;
  const { user, system } = process.cpuUsage(cpu);
  return Math.min(ms, (user + system) / 1000);
}

/** Plays the scene, and times the solver's step alone. @param {Table} table @param {Solver} solver */
export function play(table, solver) {
  for (const [id, [x, y]] of table.sites.entries()) solver.add(id, x, y);
  /** @type {number[]} */
  const fallen = [];
  /** @type {number[]} */
  const stepMs = [];
  const escaped = new Set();
  let [fell, pairs, total, worst] = [0, 0, 0, 0];
  for (let step = 0; step < warmUpSteps + measuredSteps; step++) {
    if (step > 0 && step % strokeSteps === 0) feed(table, solver, fallen);
    const face = faceAt(step + 1);
    const ms = time(() => solver.step(faceAt(step), face));

    const coins = solver.coins();
    for (const { id, x, y } of coins) {
      if (y > table.edge) {
        solver.remove(id);
        fallen.push(id);
        fell++;
      } else if (!(x > 0 && x < table.width && y > face)) {
        escaped.add(id);
      }
    }
    if (step < warmUpSteps) continue;
    stepMs.push(ms);
    if (step % 5 !== 0) continue;
    for (const depth of overlaps(coins.filter(({ y }) => y <= table.edge))) {
      [pairs, total, worst] = [pairs + 1, total + depth, Math.max(worst, depth)];
    }
  }
  return { stepMs, meanOverlap: total / pairs, worstOverlap: worst, fell, escaped: escaped.size };
}
