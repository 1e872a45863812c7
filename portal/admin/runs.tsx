import { formatScore, gameTitle, modeTitle } from '../common/catalogue';
import { Ago, formatSeconds } from '../common/format';
import { Icon } from '../common/icon';
import { t } from '../common/language';
import { Cover } from '../common/parts';
import { amend, queryOf } from '../common/router';
import type { Run } from '../common/types';
import { Action, Filters, GameFilter, Item, patch, Records, Top, WatchLink } from './parts';

function RunItem({ run }: { run: Run }) {
  const change = (changes: object) => () => patch(`/admin/runs/${run.id}`, changes);
  const flagNames = { slow: t('Slow play', '速度过慢'), pauses: t('Many pauses', '暂停过多') };
  const actions = (
    <>
      <WatchLink run={run.id} />
      {!!run.flags?.length && (
        <Action label={t('Clear flags', '清除标记')} run={change({ flagged: false })} />
      )}
      <Action
        label={run.removed ? t('Restore', '恢复') : t('Remove', '移除')}
        danger={!run.removed}
        run={change({ removed: !run.removed })}
      />
    </>
  );
  return (
    <Item picture={<Cover game={run.game} small />} actions={actions}>
      <p class="row">
        <b class="score">{formatScore(run)}</b>
        <a href={`/admin/runs?player=${run.player}`}>
          <bdi>{run.name}</bdi>
        </a>
        {run.flags?.map((flag) => (
          <span class="badge">{flagNames[flag]}</span>
        ))}
        {run.removed && <span class="badge bad">{t('Removed', '已移除')}</span>}
      </p>
      <small>
        {gameTitle(run.game)} · {modeTitle(run)} ·{' '}
        {t(`season ${run.season}`, `第 ${run.season} 赛季`)} · {formatSeconds(run.duration_ms, 0)} ·{' '}
        <Ago at={run.at} />
      </small>
    </Item>
  );
}

export function Runs({ url }: { url: URL }) {
  return (
    <section class="panel">
      <Top title={t('Runs', '对局')} table="runs" />
      <div class="row">
        <Filters
          url={url}
          options={[
            ['flagged', t('Flagged', '可疑')],
            ['removed', t('Removed', '已移除')],
          ]}
        />
        <GameFilter url={url} />
        {queryOf(url).player && (
          <a class="text-button" href={amend(url, { player: '' })}>
            <Icon name="close" />
            {t('Show all players', '显示所有玩家')}
          </a>
        )}
      </div>
      <small>
        {t(
          "When a score is removed, the player's next best takes its place.",
          '移除一条成绩后，该玩家的次优成绩会顶上。',
        )}
      </small>
      <Records<Run>
        url={url}
        kind="runs"
        empty={t('No runs here.', '没有对局。')}
        item={(run) => <RunItem key={run.id} run={run} />}
      />
    </section>
  );
}
