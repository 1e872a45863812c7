import type { ShellLaunch } from '../common/module';
import type { RoundResult } from '../common/platform';
import { context2d } from '../common/renderer';
import { decode } from '../common/utf8';
import { api } from './account';
import { loadImage } from './files';
import { settings } from './settings';

/** What a card asks to be opened. */
export type Invitation = Pick<ShellLaunch, 'game' | 'mode' | 'seed' | 'settings' | 'challenge'>;

/** WeChat shows a card's picture at 5:4. The screen's own pixels may not be read. */
async function drawCard({ game, scoreText }: RoundResult): Promise<string> {
  const canvas = Object.assign(wx.createCanvas(), { width: 500, height: 400 });
  const context = context2d(canvas as unknown as HTMLCanvasElement);
  context.fillStyle = '#2e2157';
  context.fillRect(0, 0, 500, 400);
  context.drawImage(await loadImage(`games/${game}/cover.png`), 0, 0, 500, 312);
  Object.assign(context, {
    fillStyle: '#ffd23f',
    font: 'bold 64px sans-serif',
    textAlign: 'center',
  });
  context.fillText(scoreText, 250, 380, 460);
  return canvas.toTempFilePathSync({});
}

/** The seed of a refereed round is known only to the server, and only once it has ended. */
async function roundOf(result: RoundResult): Promise<Pick<RoundResult, 'seed' | 'settings'>> {
  if (result.seed) return result;
  const { status, body } = await api('GET', `/runs/${result.run}`, new Uint8Array());
  return status === 200 ? JSON.parse(decode(body)) : {};
}

/** Nothing comes of it for the sender: the platform bans rewards for sharing. */
export async function share(result: RoundResult): Promise<void> {
  const { game, mode, score, title, scoreText, chinese } = result;
  const { seed = '', settings: numbers = {} } = await roundOf(result);
  const fields = Object.entries(numbers).map(([name, value]) => `&set_${name}=${value}`);
  wx.shareAppMessage({
    title: chinese
      ? `我在${title}的成绩是 ${scoreText}，同一局你能超过我吗？`
      : `${title}: ${scoreText}. Can you beat it?`,
    imageUrl: await drawCard(result),
    query: `game=${game}&mode=${mode}&seed=${seed}&score=${score}${fields.join('')}`,
  });
}

/** A query comes from anyone, so only digits are taken from it. The shell bounds the settings. */
export function readInvitation(
  query: Record<string, string> = {},
  chinese: boolean,
): Invitation | undefined {
  const { game, mode, seed, score } = query;
  if (!settings.games.some(({ id }) => id === game)) return;
  if (!/^\d{1,20}$/.test(seed) || !/^\d{1,10}$/.test(score) || !/^[\w-]{1,64}$/.test(mode))
    return { game };
  const numbers: Record<string, number> = {};
  for (const [key, value] of Object.entries(query)) {
    if (/^set_\w+$/.test(key) && /^-?\d{1,9}$/.test(value)) numbers[key.slice(4)] = Number(value);
  }
  return {
    game,
    mode,
    seed,
    settings: numbers,
    challenge: { name: chinese ? '好友' : 'A friend', score: Number(score) },
  };
}
