// What every scene draws: parents that drift and turn, each with 100 tinted sprites that do the
// same, and a score in a bitmap font. Nothing leaves the canvas, so culling wins nothing.

import { cellSize, firstDigit, side, spriteCount, still } from './page.js';

export * from './page.js';
export const family = 100;
export const groupCount = spriteCount / family;
export const tints = [0xff5555, 0x55ff55, 0x5599ff, 0xffff55, 0xff55ff, 0x55ffff, 0xffffff];
export const tintOf = (index) => tints[index % tints.length];
export const shapeOf = (index) => index % firstDigit;
export const middle = side / 2;
export const digitLeft = (digit) => (firstDigit + digit) * cellSize;

let seed = 1;
const random = (limit) => ((seed = (seed * 16807) % 2147483647) / 2 ** 30 - 1) * limit;

function swarm(count, reach) {
  const limits = [reach, reach, 3, 0.5, 0.5, 0.05];
  const columns = limits.map(() => new Float32Array(count));
  for (let i = 0; i < count; i++) limits.forEach((limit, k) => (columns[k][i] = random(limit)));
  const [x, y, angle, dx, dy, spin] = columns;
  return { count, reach, x, y, angle, dx, dy, spin };
}

export const parents = swarm(groupCount, 60);
export const children = swarm(spriteCount, 40);

function move({ count, reach, x, y, angle, dx, dy, spin }) {
  for (let i = 0; i < count; i++) {
    if (Math.abs((x[i] += dx[i])) > reach) dx[i] = -dx[i];
    if (Math.abs((y[i] += dy[i])) > reach) dy[i] = -dy[i];
    angle[i] += spin[i];
  }
}

export const score = () => String(100_000 + window.steps);

/** Moves everything on by a frame. False once a still scene has been placed. */
export function step() {
  if (++window.steps > 1 && still) return false;
  move(parents);
  move(children);
  return true;
}
