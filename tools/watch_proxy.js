// What stands between the browser and the server under `--watch`. It adds one script to each page.

import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';

/** @typedef {{ version: string, error: string }} State */

/** Runs in the page: reloads it for a new server, and shows a failed build. @param {string} version */
async function follow(version) {
  const notice = document.createElement('pre');
  notice.setAttribute('role', 'alert');
  notice.style.cssText =
    'position:fixed;inset:auto 0 0;z-index:2147483647;max-height:50vh;margin:0;padding:16px;' +
    'overflow:auto;border-top:4px solid #ff5470;background:#1b1640f2;color:#fff;' +
    'font:13px/1.5 monospace;white-space:pre-wrap';
  for (;;) {
    /** @type {State} */
    const state = await fetch('/.watch/state')
      .then((response) => response.json())
      .catch(() => ({ version, error: '' }));
    if (state.version !== version) return location.reload();
    if (notice.textContent !== state.error) notice.textContent = state.error;
    if (!state.error) notice.remove();
    else if (!notice.isConnected) document.documentElement.append(notice);
    await new Promise((resolve) => setTimeout(resolve, 400));
  }
}

/** @param {http.ServerResponse} response @param {number} status @param {string} type @param {string} body */
function answer(response, status, type, body) {
  const headers = { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' };
  response.writeHead(status, headers).end(body);
}

/**
 * @param {http.IncomingMessage} request @param {http.ServerResponse} response
 * @param {string} upstream @param {string} script
 */
async function forward(request, response, upstream, script) {
  const { method, url, headers } = request;
  const isPage = headers.accept?.includes('text/html');
  if (isPage) delete headers['accept-encoding'];
  const onward = http.request(new URL(upstream), { method, path: url, headers, agent: false });
  /** @type {http.IncomingMessage} */
  const reply = await new Promise((resolve, reject) =>
    request.pipe(onward).on('response', resolve).on('error', reject),
  );
  const policy = reply.headers['content-security-policy'];
  if (isPage && policy?.includes("script-src 'self'")) {
    const page = await text(reply);
    delete reply.headers['content-length'];
    response.writeHead(Number(reply.statusCode), reply.headers);
    response.end(page.replace('</head>', `${script}</head>`));
  } else {
    await pipeline(reply, response.writeHead(Number(reply.statusCode), reply.headers));
  }
}

/** Requests wait while `upstream` is pending. @param {string} address as `--listen` takes it */
export async function startProxy(address) {
  const [, host, port] = /^\[?(.+?)\]?:(\d+)$/.exec(address) ?? [];
  if (!port) throw new Error('it must be ADDRESS:PORT');
  const proxy = {
    url: '',
    upstream: Promise.resolve(''),
    /** @type {State} */
    state: { version: '', error: '' },
  };

  const server = http.createServer(async (request, response) => {
    const [route, version = ''] = String(request.url).split('?');
    if (route === '/.watch/state') {
      return answer(response, 200, 'application/json', JSON.stringify(proxy.state));
    }
    if (route === '/.watch/follow.js') {
      return answer(response, 200, 'text/javascript', `(${follow})(${JSON.stringify(version)})`);
    }
    const script = `<script src="/.watch/follow.js?${proxy.state.version}"></script>`;
    try {
      await forward(request, response, await proxy.upstream, script);
    } catch {
      if (response.headersSent) return;
      answer(response, 503, 'text/html', `<!doctype html>${script}<p>Waiting for the build…`);
    }
  });
  await once(server.listen(Number(port), host), 'listening');
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  proxy.url = `http://${address.replace(/\d+$/, String(bound.port))}`;
  return proxy;
}
