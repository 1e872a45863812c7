// Fills a server, through its API, with enough life for every view to have something to show.

import { Client, password } from '../../e2e/support/api.js';

/** The game that the journeys play. It is turn-based, so a round can be handed in at once. */
export const game = 'popstar';

export const markup = '<img src=x onerror=x()>';

const names = ['Mira', '小笼包', markup, 'Oskar with a long name 1', '星星收割机'];

export async function addAdmin(server, name = 'Keeper') {
  server.addAdmin(name, password);
  return new Client(server).signIn(name);
}

/** Gives the administrator, and the accounts by name, each with the `round` that it played. */
export async function addCrowd(server) {
  const admin = await addAdmin(server);
  const players = {};
  for (const [avatar, name] of names.entries()) {
    const player = (players[name] = await new Client(server).register(name));
    await player.call('PATCH', '/me', { avatar: avatar * 2 });
    player.round = await player.play(game);
  }
  const post = (name, fields) => players[name].call('POST', `/games/${game}/comments`, fields);
  const tip = await post('Mira', { text: 'Save one colour for the very end.\nIt pays!' });
  await post('小笼包', { text: '学到了，马上去试试', parent: tip.id });
  await post('星星收割机', { text: '来挑战我吧！', run: players['星星收割机'].round.run });
  const rude = await post(markup, { text: `<script>x()</script><b>bold</b> ${'w'.repeat(90)}` });
  await players['Mira'].call('POST', `/comments/${rude.id}/reports`, { reason: markup });
  await players['小笼包'].call('PUT', `/comments/${tip.id}/vote`, { vote: 1 });
  await admin.call('PATCH', `/admin/comments/${tip.id}`, { pinned: true });
  return { admin, players };
}
