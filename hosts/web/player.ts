// player.js. It offers games to the page, and on a page of one game alone it starts that game.

import type { Launch, Player } from './launch';
import { mountGame } from './mount';
import { awaitReplay, mountStoredPlayer } from './stored_player';

const player: Player = {
  mountGame: (element, options) =>
    (options.storedPlayer ? mountStoredPlayer : mountGame)(element, options),
};
Object.assign(window, { pocketArcade: player });

function fillPage(launch: Launch): void {
  document.body.style.cssText =
    'position:fixed;left:0;top:0;width:100%;height:100%;margin:0;background:#1b1640';
  if (launch.files) {
    const mounted = mountGame(document.body, launch);
    mounted.focus();
    void mounted.ready.then((game) => game && awaitReplay(game));
  } else {
    const onExit = launch.api ? () => location.assign('/') : undefined;
    player.mountGame(document.body, { ...launch, onExit }).focus();
  }
}

const launch = document.getElementById('launch')?.textContent;
if (launch) {
  // A stored player has this script inline, so it runs before there is a body.
  if (document.body) fillPage(JSON.parse(launch));
  else document.addEventListener('DOMContentLoaded', () => fillPage(JSON.parse(launch)));
}
