// Sends prepared requests with wrk.

import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

import { scratchFolder } from '../../e2e/support/processes.js';

/** @typedef {{ rate: number, costUs: number, errors: number, p99Ms: number }} Result */

const script = fileURLToPath(new URL('requests.lua', import.meta.url));
const file = path.join(scratchFolder(), 'requests');

/** @param {string} start A method and a path. @param {string} [header] @param {Buffer} body */
export function request(start, header, body = Buffer.alloc(0)) {
  const lines = [`${start} HTTP/1.1`, 'Host: arcade', header, `Content-Length: ${body.length}`];
  return `${lines.filter(Boolean).join('\r\n')}\r\n\r\n${body.toString('latin1')}`;
}

/** Of a process and its children. @param {number} pid @returns {number} */
function processorUs(pid) {
  const fields = fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  const children = fs.readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  const own = fields.slice(11, 15).reduce((sum, ticks) => sum + ticks * 10_000, 0);
  return children.reduce((sum, child) => sum + processorUs(Number(child)), own);
}

/**
 * With `once`, no request may be sent twice.
 * @param {{ url: string, pids: number[] }} server @param {string[]} requests
 * @returns {Promise<Result>}
 */
export async function load(server, requests, { connections = 64, seconds = 2, once = false } = {}) {
  fs.writeFileSync(file, requests.map((each) => `${each.length}\n${each}`).join(''), 'latin1');
  const spentUs = () => server.pids.reduce((sum, pid) => sum + processorUs(pid), 0);
  const before = spentUs();
  const flags = ['-t1', `-c${connections}`, `-d${seconds}`, '--timeout', '30', '-s', script];
  const { stdout } = await promisify(execFile)('wrk', [...flags, server.url, '--', file]);
  const { count, elapsed, errors, p99Ms } = JSON.parse(stdout.match(/^{.*/m)[0]);
  const costUs = (spentUs() - before) / count;
  if (once && count > requests.length) throw new Error(`${requests.length} requests are too few`);
  // What is still queued must not take time from the next load.
  await fetch(`${server.url}/healthz`, { headers: { connection: 'close' } });
  return { rate: count / elapsed, costUs, errors, p99Ms };
}
