import fs from 'node:fs';
import { createRequire } from 'node:module';

/** Every member of `wx` in Tencent's typings, with the library version that it needs. */
export function wxMembers() {
  const path = createRequire(import.meta.url).resolve(
    'minigame-api-typings/types/wx/lib.wx.api.d.ts',
  );
  const [, wx] = fs.readFileSync(path, 'utf8').split('\n    interface Wx {');
  const members = wx
    .slice(0, wx.search(/\n {4}}\n {4}(\/\*\*|type|interface)/))
    .matchAll(/\/\*\*([^]*?)\*\/\s*(\w+)/g);
  return Object.fromEntries(
    [...members].map(([, about, name]) => [
      name,
      /需要基础库： `([\d.]+)`/.exec(about)?.[1] ?? '1.0.0',
    ]),
  );
}
