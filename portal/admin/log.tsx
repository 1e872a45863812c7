import { formatMoment } from '../common/format';
import { t } from '../common/language';
import { Paged } from '../common/loading';
import { Top } from './parts';

interface Entry {
  id: number;
  at: number;
  admin: string;
  action: string;
  target: string;
  detail: string;
}

const deeds = (): Record<string, string | undefined> => ({
  'admin.add': t('added an administrator', '添加了管理员'),
  'user.rename': t('renamed a player', '修改了玩家名字'),
  'user.ban': t('banned a player', '封禁了玩家'),
  'user.unban': t('unbanned a player', '解封了玩家'),
  'user.delete': t('deleted a player', '删除了玩家'),
  'user.reset_password': t('reset a password', '重置了密码'),
  'game.list': t('listed a game', '上架了游戏'),
  'game.unlist': t('unlisted a game', '下架了游戏'),
  'game.describe': t('described a game', '修改了游戏简介'),
  'game.restrict': t('kept rankings to accounts', '设为仅注册玩家上榜'),
  'game.unrestrict': t('opened rankings to guests', '允许游客上榜'),
  'game.order': t('ordered the games', '调整了游戏顺序'),
  'season.start': t('started a season', '开启了新赛季'),
  'run.remove': t('removed a score', '移除了成绩'),
  'run.restore': t('restored a score', '恢复了成绩'),
  'run.clear_flags': t("cleared a run's flags", '清除了对局标记'),
  'comment.pin': t('pinned a comment', '置顶了评论'),
  'comment.unpin': t('unpinned a comment', '取消了评论置顶'),
  'comment.hide': t('hid a comment', '隐藏了评论'),
  'comment.show': t('showed a comment again', '恢复显示了评论'),
  'comment.dismiss_reports': t('dismissed reports', '驳回了举报'),
  'comment.delete': t('deleted a comment', '删除了评论'),
  'words.set': t('set the blocked words', '修改了屏蔽词'),
  export: t('exported a table', '导出了数据'),
});

export function Log() {
  const names = deeds();
  return (
    <section class="panel">
      <Top title={t('Log', '操作日志')} table="log" />
      <Paged<Entry>
        path="/admin/log"
        field="entries"
        empty={t('Nothing has been done yet.', '还没有记录。')}
      >
        {(entries) => (
          <ol class="lines">
            {entries.map(({ id, at, admin, action, target, detail }) => (
              <li key={id} class="item">
                <div class="grow">
                  <p>
                    <bdi>{admin}</bdi> {names[action] ?? action}
                  </p>
                  <small>{[target, detail].filter(Boolean).join(' · ')}</small>
                </div>
                <small>{formatMoment(at)}</small>
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </section>
  );
}
