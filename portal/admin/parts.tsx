import type { ComponentChildren } from 'preact';

import { apiRoot, call } from '../common/api';
import { allGames } from '../common/catalogue';
import { ask } from '../common/dialog';
import { Icon } from '../common/icon';
import { say, t } from '../common/language';
import { reloadViews } from '../common/loading';
import { Heading, Select } from '../common/parts';
import { complain } from '../common/problems';

/** Changes a record, then shows what the server now holds. */
export const patch = (path: string, changes: object): Promise<void> =>
  call('PATCH', path, changes).then(reloadViews);

export function askToDelete(path: string, title: string, body: string): Promise<void> {
  const action = () => call('DELETE', path).then(reloadViews);
  return ask({ title, body, submit: t('Delete', '删除'), danger: true, action });
}

export function Action(props: { label: string; danger?: boolean; run: () => Promise<unknown> }) {
  return (
    <button
      class={props.danger ? 'text-button bad' : 'text-button'}
      onClick={() => props.run().catch(complain)}
    >
      {props.label}
    </button>
  );
}

interface TopProps {
  title: string;
  /** What the CSV button exports. */
  table?: 'users' | 'runs' | 'comments' | 'log' | 'days';
}

export function Top({ title, table }: TopProps) {
  return (
    <div class="row apart">
      <Heading>{title}</Heading>
      {table && (
        <a class="button" href={`${apiRoot}/admin/export/${table}`} download>
          <Icon name="download" />
          {t('Export CSV', '导出 CSV')}
        </a>
      )}
    </div>
  );
}

interface ItemProps {
  picture: ComponentChildren;
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** One line of a list. Its actions drop below it on a narrow screen. */
export function Item({ picture, actions, children }: ItemProps) {
  return (
    <li class="item">
      {picture}
      <div class="grow">{children}</div>
      <div class="actions">{actions}</div>
    </li>
  );
}

export function GameFilter({ url }: { url: URL }) {
  const games = allGames().map(({ id, title }): [string, string] => [id, say(title)]);
  return (
    <Select
      url={url}
      name="game"
      label={t('Game', '游戏')}
      options={[['', t('All games', '全部游戏')], ...games]}
    />
  );
}

export function WatchLink({ run }: { run: string }) {
  return (
    <a class="text-button" href={`/watch/${run}`} target="_blank">
      <Icon name="play" />
      {t('Watch', '看回放')}
    </a>
  );
}
