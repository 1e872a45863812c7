// HTTP as bytes, for what `fetch` would not send or would hide.

import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';

/** Gives `{ socket, closed }`, where `closed` is a promise of all that the server sent on it. */
export async function connect(server) {
  const { hostname, port } = new URL(server.url);
  const socket = net.connect(port, hostname);
  let received = '';
  socket.on('data', (bytes) => (received += bytes)).on('error', () => {});
  const closed = new Promise((resolve) => socket.on('close', () => resolve(received)));
  await once(socket, 'connect');
  return { socket, closed };
}

export async function exchange(server, bytes) {
  const { socket, closed } = await connect(server);
  socket.write(bytes);
  return closed;
}

/** A GET with these headers alone, whose body is not decoded. */
export async function rawGet(url, headers = {}) {
  const [response] = await once(http.get(url, { headers, agent: false }), 'response');
  const chunks = [];
  for await (const chunk of response) chunks.push(chunk);
  return { status: response.statusCode, headers: response.headers, body: Buffer.concat(chunks) };
}
