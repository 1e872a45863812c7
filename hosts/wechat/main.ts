// game.js. It keeps one module open on the screen at a time: the lobby, or a game.

import { openGame, type Game } from '../common/game';
import type { ShellLaunch } from '../common/module';
import { emptyReply, type ApiReply, type Notice, type Platform } from '../common/platform';
import { encode } from '../common/utf8';
import { api, askConsent } from './account';
import { followDevice, now, offerUpdates, viewport } from './device';
import { instantiate, loadBytes, loadImage } from './files';
import { promised } from './promised';
import { settings } from './settings';
import { readInvitation, share, type Invitation } from './sharing';
import { load, store } from './storage';
import { download } from './subpackages';
import { showVideo } from './videos';

type Wanted = Partial<ShellLaunch> & { game: string };

// The first canvas is the screen.
const screen = wx.createCanvas() as unknown as HTMLCanvasElement;
const { language } = wx.getAppBaseInfo();
const chinese = language.startsWith('zh');

let current: Game | undefined;
let currentId = '';
let opening = Promise.resolve();
let consented = false;
let invitation: Invitation | undefined;
let lastAsked = '';
let freeRevive = false;
/** Proves that the game was opened from a group's chat. */
let shareTicket: string | undefined;

async function serve(service: string, text: string): Promise<ApiReply> {
  if (service === 'download') return download(text);
  if (service === 'ask') {
    const { confirm, content } = await promised<WechatMinigame.ShowModalSuccessCallbackResult>(
      (done) => wx.showModal({ ...done, title: text, editable: true }),
    );
    return confirm ? { status: 200, body: encode(content.trim()) } : emptyReply(403);
  }
  const free = freeRevive && text === 'revive';
  if (free) freeRevive = false;
  return emptyReply(free || !settings.adUnit ? 200 : await showVideo());
}

function notify(notice: Notice): void {
  const friends = wx.getOpenDataContext();
  switch (notice.type) {
    case 'open':
      return void open(invitation?.game === notice.game ? invitation : { game: notice.game });
    case 'exit':
      return void openLobby();
    case 'share':
      return void share(notice);
    case 'power':
      return wx.setPreferredFramesPerSecond(notice.low ? 30 : 60);
    case 'log':
      return console.log(notice.line);
    case 'friends':
      // Only this side can size the shared canvas.
      Object.assign(friends.canvas, { width: notice.width, height: notice.height });
      return friends.postMessage({ ...notice, shareTicket: shareTicket ?? '' });
    case 'scroll':
      return friends.postMessage(notice);
    case 'result': {
      const { type, game, mode, score, lowest, fair } = notice;
      if (fair && consented) friends.postMessage({ type, game, mode, score, lowest });
    }
  }
}

const platform: Platform = {
  screen: () => screen,
  alwaysWebgl: true,
  createCanvas: () => wx.createCanvas() as unknown as HTMLCanvasElement,
  createAudio: () => wx.createWebAudioContext() as unknown as AudioContext,
  loadImage: async (path) =>
    path === 'shared:'
      ? (wx.getOpenDataContext().canvas as unknown as HTMLCanvasElement)
      : loadImage(path),
  api: async (...request) => (consented && settings.server ? api(...request) : emptyReply(0)),
  requestFrame: (callback) => void requestAnimationFrame(() => callback(now())),
  vibrate: (milliseconds) =>
    void (milliseconds > 100
      ? wx.vibrateLong({ fail: () => undefined })
      : wx.vibrateShort({ type: 'medium', fail: () => undefined })),
  crashed(error) {
    console.error(error);
    if (currentId) void openLobby({ crashed: true });
  },
  ...{ instantiate, loadBytes, serve, load, store, now, notify },
};

/** Closing the one before lets go of its memory. */
async function swap(wanted: Wanted): Promise<void> {
  current?.setFocus(false);
  current?.close();
  current = undefined;
  currentId = wanted.game;
  if (currentId) invitation = undefined;
  const launch: ShellLaunch = {
    ...wanted,
    online: consented && settings.server !== '',
    friends: consented,
    group: consented && shareTicket !== undefined,
    entropy: [0, 1].map(() => Math.floor(Math.random() * 1e9)).join(''),
    systemLanguage: language,
    videos: settings.adUnit !== '',
    freeRevive,
    ...{ touch: true, canExit: true, canShare: true, sharesAny: true },
  };
  try {
    GameGlobal.arcade = current = await openGame(platform, launch, viewport(), () => undefined);
  } catch (error) {
    platform.crashed(error);
  }
}

/** One at a time, since they share a drawing context, and a card can come while one loads. */
const open = (wanted: Wanted) => (opening = opening.then(() => swap(wanted)));

const openLobby = (how: Partial<ShellLaunch> = {}) =>
  open({ game: '', games: settings.games, ...how });

/** Gives whether a card asks for a game. */
function arrive(how: { query: Record<string, string>; shareTicket?: string }): boolean {
  shareTicket = how.shareTicket ?? shareTicket;
  const asked = readInvitation(how.query, chinese);
  // Coming back from a video or another app repeats the last query.
  if (!asked || JSON.stringify(asked) === lastAsked) return false;
  lastAsked = JSON.stringify((invitation = asked));
  freeRevive = settings.freeRevive;
  return true;
}

async function start(): Promise<void> {
  if (settings.debug) wx.setEnableDebug({ enableDebug: true, fail: () => undefined });
  wx.showShareMenu({ withShareTicket: true, fail: () => undefined });
  wx.onShareAppMessage(() =>
    currentId ? { query: `game=${currentId}`, imageUrl: `lobby/files/${currentId}.png` } : {},
  );
  followDevice(() => current);
  offerUpdates(chinese);
  arrive(wx.getLaunchOptionsSync());

  consented = await askConsent();
  wx.onShow((how) => arrive(how) && void openLobby({ open: invitation?.game }));
  const only = settings.games.length === 1 ? settings.games[0].id : undefined;
  await openLobby({ open: invitation?.game ?? only });
}

void start();
