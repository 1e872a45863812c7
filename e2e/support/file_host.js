import { once } from 'node:events';
import fs from 'node:fs/promises';
import http from 'node:http';
import path from 'node:path';

const types = { '.html': 'text/html', '.css': 'text/css', '.svg': 'image/svg+xml' };
const prefix = '/~someone/my%20games/';

/** Serves a folder as the plainest host does, far from its root. Gives the folder's address. */
export async function startFileHost(folder) {
  const server = http.createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    const file = path.join(folder, pathname.slice(prefix.length) || 'index.html');
    const body = pathname.startsWith(prefix) && (await fs.readFile(file).catch(() => null));
    const type = types[path.extname(file)] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body || '');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}${prefix}`;
}
