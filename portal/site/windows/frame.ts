/** A window's place, in CSS pixels from the top left of the viewport. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Size {
  width: number;
  height: number;
}

/** What is dragged: the title bar, or the edges named by their compass points. */
export type Grip = 'move' | 'e' | 'w' | 's' | 'se' | 'sw';

const smallest: Size = { width: 280, height: 400 };
const usual: Size = { width: 400, height: 710 };
const margin = 12;
const cascadeStep = 56;
const mastheadHeight = 76;
const shortestBelowMasthead = 560;

const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** The nearest frame that lies wholly in the room, so that no window is ever out of reach. */
export function fit(frame: Frame, room: Size): Frame {
  const width = Math.min(frame.width, room.width);
  const height = Math.min(frame.height, room.height);
  return {
    left: clamp(frame.left, 0, room.width - width),
    top: clamp(frame.top, 0, room.height - height),
    width,
    height,
  };
}

/** The frame after a drag. The edges that are not held stay where they are. */
export function drag(frame: Frame, grip: Grip, dx: number, dy: number, room: Size): Frame {
  if (grip === 'move') return fit({ ...frame, left: frame.left + dx, top: frame.top + dy }, room);
  let { left, width, height } = frame;
  if (grip.includes('s')) height = clamp(height + dy, smallest.height, room.height - frame.top);
  if (grip.includes('e')) width = clamp(width + dx, smallest.width, room.width - left);
  if (grip.includes('w')) {
    width = clamp(width - dx, smallest.width, left + width);
    left += frame.width - width;
  }
  return fit({ left, top: frame.top, width, height }, room);
}

/**
 * A place for a new window: the middle, then beside it while there is room, then a cascade. It
 * leaves the menu in sight if the game can spare the height.
 */
export function place(taken: Frame[], room: Size): Frame {
  const width = usual.width;
  const above = room.height >= mastheadHeight + shortestBelowMasthead ? mastheadHeight : 0;
  const height = Math.min(usual.height, room.height - above - margin);
  const middle = (room.width - width) / 2;
  const top = (above + room.height - height) / 2;
  const isFree = (left: number) =>
    left >= 0 &&
    left + width <= room.width &&
    taken.every((other) => other.left >= left + width || other.left + other.width <= left);
  const left =
    [0, 1, -1, 2, -2].map((column) => middle + column * (width + margin)).find(isFree) ??
    (taken.length * cascadeStep) % Math.max(1, room.width - width);
  return fit({ left, top, width, height }, room);
}
