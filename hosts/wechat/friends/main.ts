// The open data context: a script scope of its own, and the only one that may know a player's
// friends. Messages come in, and nothing but pixels on the shared canvas goes out.

import type { FriendBoard } from '../../common/platform';
import { promised } from '../promised';
import { createList, type Row } from './list';

type Message =
  | ({ type: 'friends'; shareTicket: string } & FriendBoard)
  | { type: 'scroll'; pixels: number }
  | { type: 'result'; game: string; mode: string; score: number; lowest: boolean };

const keyOf = ({ game, mode }: { game: string; mode: string }) => `${game}.${mode}`;

/** Each player's own phone wrote it, so it may be anything. */
function scoreIn(pairs: WechatMinigame.KVData[], key: string): number | undefined {
  try {
    const { score } = JSON.parse(pairs.find((pair) => pair.key === key)?.value ?? '').wxgame;
    return Number.isInteger(score) && score >= 0 ? score : undefined;
  } catch {
    return undefined;
  }
}

async function record(result: Message & { type: 'result' }): Promise<void> {
  const { score, lowest } = result;
  const key = keyOf(result);
  const { KVDataList } = await promised<{ KVDataList: WechatMinigame.KVData[] }>((done) =>
    wx.getUserCloudStorage({ ...done, keyList: [key] }),
  );
  const best = scoreIn(KVDataList, key);
  if (best !== undefined && (lowest ? best <= score : best >= score)) return;
  // In the shape that WeChat's own game centre ranks.
  const value = JSON.stringify({ wxgame: { score, update_time: Math.floor(Date.now() / 1000) } });
  await promised((done) => wx.setUserCloudStorage({ ...done, KVDataList: [{ key, value }] }));
}

async function fetchRows(board: Message & { type: 'friends' }): Promise<Row[]> {
  const keyList = [keyOf(board)];
  const { data } = await promised<{ data: WechatMinigame.UserGameData[] }>((done) =>
    board.group
      ? wx.getGroupCloudStorage({ ...done, keyList, shareTicket: board.shareTicket })
      : wx.getFriendCloudStorage({ ...done, keyList }),
  );
  const rows: Row[] = [];
  for (const { nickname, avatarUrl, KVDataList } of data) {
    const score = scoreIn(KVDataList, keyList[0]);
    if (score !== undefined) rows.push({ nickname, avatarUrl, score });
  }
  return rows.sort((a, b) => (board.lowest ? a.score - b.score : b.score - a.score));
}

let list: ReturnType<typeof createList> | undefined;
/** Results are written one by one, and before any ranking is read. */
let writing = Promise.resolve();

wx.onMessage((received) => {
  const message = received as unknown as Message;
  if (message.type === 'scroll') return list?.scroll(message.pixels);
  if (message.type === 'result')
    return void (writing = writing.then(() => record(message)).catch(() => undefined));
  list?.close();
  const shown = (list = createList(wx.getSharedCanvas().getContext('2d'), message));
  writing.then(() => fetchRows(message)).then(shown.show, shown.refuse);
});
