// Rewrites a replay, with a right checksum, as a modified client could.

const kinds = { end: 0, pause: 2, revive: 3 };

const bitsOf = (value, count) => value.toString(2).padStart(count, '0');
const bytesOf = (buffer) => [...buffer].map((byte) => bitsOf(byte, 8)).join('');
const natural = (value) => bitsOf(value + 1, 2 * (value + 1).toString(2).length - 1);
const marker = (kind, gap) => natural(0) + natural(kind) + natural(gap);

/** Splits a file into strings of bits, all but the fields that `forge` may change. */
function parse(file) {
  const bits = bytesOf(file.subarray(0, -4));
  let at = 0;
  const take = (count) => bits.slice(at, (at += count));
  const number = () => parseInt(take(2 * (bits.indexOf('1', at) - at) + 1), 2) - 1;
  const numbers = (count) => Array.from({ length: count }, () => natural(number())).join('');
  const counted = (read) => ((count) => natural(count) + read(count))(number());
  const blob = () => counted((size) => take(8 * size));

  const replay = { start: take(96), game: blob(), mode: blob(), revision: number() };
  Object.assign(replay, { settings: counted(numbers), width: number(), records: [] });
  for (;;) {
    const head = number();
    if (head > 0) {
      replay.records.push(natural(head) + numbers(replay.width));
      continue;
    }
    const [kind, gap] = [number(), number()];
    if (kind === kinds.end) return { ...replay, lastGap: gap };
    replay.records.push(marker(kind, gap));
  }
}

export function forge(file, changes) {
  const { game, revision, pauses = 0, repeatFirstAction = 0, revive } = changes;
  const { extraTicks = 0, playedMs = 0 } = changes;
  const replay = parse(file);
  const [first, ...rest] = replay.records;
  const bits = [
    replay.start,
    game ? natural(game.length) + bytesOf(Buffer.from(game)) : replay.game,
    replay.mode,
    natural(revision ?? replay.revision),
    replay.settings,
    natural(replay.width),
    marker(kinds.pause, 0).repeat(pauses),
    first,
    (natural(1) + natural(0).repeat(replay.width)).repeat(repeatFirstAction),
    ...rest,
    revive ? marker(kinds.revive, replay.lastGap) : '',
    marker(kinds.end, (revive ? 0 : replay.lastGap) + extraTicks) + natural(playedMs),
  ].join('');

  const body = Buffer.from(bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
  const checksum = Buffer.alloc(4);
  checksum.writeInt32BE(body.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5));
  return Buffer.concat([body, checksum]);
}
