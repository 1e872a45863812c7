// A stand-in for WeChat's own API, on loopback. No test contacts the real one.

import { once } from 'node:events';
import { createServer } from 'node:http';

export async function startWechatApi() {
  const [appId, secret, sessionKey] = ['wx0123456789abcdef', 'SECRET-5ec2e7', 'SESSION-KEY-77=='];
  const codes = new Map();
  let token = 0;

  function exchange(query) {
    const login = codes.get(query.get('js_code'));
    if (query.get('appid') !== appId || query.get('secret') !== secret) return { errcode: 40125 };
    if (!login || Date.now() > login.expires) return { errcode: 40029 };
    if (login.used) return { errcode: 40163 };
    login.used = true;
    return { openid: login.openid, session_key: sessionKey };
  }

  function answer({ pathname, searchParams }, body) {
    if (pathname === '/sns/jscode2session') return exchange(searchParams);
    if (pathname === '/cgi-bin/stable_token') {
      return body.secret === secret
        ? { access_token: `token-${token}`, expires_in: 7200 }
        : { errcode: 40125 };
    }
    if (searchParams.get('access_token') !== `token-${token}`) return { errcode: 40001 };
    if (!body.openid || body.version !== 2 || !body.scene) return { errcode: 47001 };
    return { errcode: 0, result: { suggest: body.content.includes('违禁') ? 'risky' : 'pass' } };
  }

  const server = createServer(async (request, response) => {
    let body = '';
    for await (const chunk of request.setEncoding('utf8')) body += chunk;
    const fault = api.faults.shift();
    if (fault === 'silence') return;
    response.setHeader('Content-Type', 'text/plain');
    const url = new URL(request.url, 'http://127.0.0.1');
    response.end(
      JSON.stringify(fault ? { errcode: fault } : answer(url, JSON.parse(body || '{}'))),
    );
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  server.on('connection', (socket) => socket.unref());

  const api = {
    secrets: [secret, sessionKey],
    /** For `startServer`. */
    env: {
      ARCADE_WECHAT_APP_ID: appId,
      ARCADE_WECHAT_SECRET: secret,
      ARCADE_WECHAT_API: `http://127.0.0.1:${server.address().port}`,
    },
    /** Error codes, or `silence`, with which to answer the next requests. */
    faults: [],
    withdrawToken: () => token++,
    /** What `wx.login` gives. */
    codeFor(openid, lifeMs = 300_000) {
      const code = `code/${codes.size}&`;
      codes.set(code, { openid, expires: Date.now() + lifeMs });
      return code;
    },
  };
  return api;
}
