import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** @typedef {[x: number, y: number]} Point */

/** How long past its time an engine may be silent before the match is given up. */
const patienceMs = 10_000;

/** A running program that speaks the Gomocup protocol. */
export class GomocupEngine {
  /** The time that it took for each move. @type {number[]} */
  movesMs = [];
  #process;
  #lines;
  #knowsGame = false;

  /** @param {string} command A path and its arguments, with spaces between. @param {number} ms */
  constructor(command, ms) {
    const [path, ...args] = command.split(' ');
    this.command = command;
    this.ms = ms;
    this.#process = spawn(path, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    // A program that cannot start, or has quit, shows as the end of its output.
    this.#process.on('error', () => {}).stdin.on('error', () => {});
    this.#lines = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
  }

  /** @param {number} rule */
  async newGame(rule) {
    const reply = await this.#ask('START 15');
    if (reply !== 'OK') throw new Error(`${this.command} answered START with '${reply}'`);
    this.#process.stdin.write(
      `INFO rule ${rule}\nINFO timeout_match 0\nINFO timeout_turn ${this.ms}\n`,
    );
    this.#knowsGame = false;
  }

  /** @param {Point[]} moves The game so far. @returns {Promise<Point>} */
  async move(moves) {
    const stones = moves.map((point, index) => `${point},${1 + ((moves.length - index) % 2)}\n`);
    const began = performance.now();
    const reply = await this.#ask(
      this.#knowsGame ? `TURN ${moves.at(-1)}` : `BOARD\n${stones.join('')}DONE`,
    );
    this.movesMs.push(performance.now() - began);
    this.#knowsGame = true;
    const point = /^(\d+),(\d+)$/.exec(reply);
    if (!point) throw new Error(`${this.command} gave '${reply}' for a move`);
    return [Number(point[1]), Number(point[2])];
  }

  quit() {
    this.#process.stdin.end('END\n');
  }

  /** @param {string} request @returns {Promise<string>} */
  async #ask(request) {
    this.#process.stdin.write(`${request}\n`);
    const watchdog = setTimeout(() => this.#process.kill('SIGKILL'), this.ms + patienceMs);
    try {
      for (;;) {
        const { value, done } = await this.#lines.next();
        if (done) throw new Error(`${this.command} did not start, quit, or stopped answering`);
        if (!/^(MESSAGE|DEBUG|\s*$)/.test(value)) return value.trim();
      }
    } finally {
      clearTimeout(watchdog);
    }
  }
}
