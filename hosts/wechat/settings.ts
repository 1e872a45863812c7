/** What `arcade export wechat` was told. It writes this at the top of game.js. */
export const settings = GameGlobal.arcadeSettings as {
  games: { id: string; en: string; zh: string }[];
  /** With no final slash. Empty for none, as `adUnit` is. */
  server: string;
  adUnit: string;
  freeRevive: boolean;
  debug: boolean;
};
