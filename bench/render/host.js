import { createServer } from 'node:http';
import { brotliCompressSync } from 'node:zlib';

const types = {
  html: 'text/html',
  js: 'text/javascript',
  png: 'image/png',
  wasm: 'application/wasm',
};

/** Serves bundled scenes, each from a folder of its name. With `brotli`, code is sent compressed. */
export async function hostScenes(scenes, { brotli = false } = {}) {
  const replies = new Map();
  for (const [scene, files] of Object.entries(scenes)) {
    for (const [name, bytes] of Object.entries(files)) {
      const packed = brotli && !name.endsWith('.png');
      replies.set(`/${scene}/${name}`, {
        body: packed ? brotliCompressSync(bytes) : bytes,
        headers: {
          'Content-Type': types[name.split('.').pop()],
          ...(packed && { 'Content-Encoding': 'br' }),
        },
      });
    }
  }
  const server = createServer((request, response) => {
    const reply = replies.get(request.url.split('?')[0]);
    response.writeHead(reply ? 200 : 404, reply?.headers).end(reply?.body ?? 'Not found');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    urlOf: (scene) => `http://127.0.0.1:${server.address().port}/${scene}/index.html`,
    stop: () => server.close(),
  };
}
