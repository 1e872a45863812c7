import { useEffect, useState } from 'preact/hooks';

import { call, get } from '../../common/api';
import { t } from '../../common/language';
import { Panel } from '../../common/parts';
import { complain } from '../../common/problems';

/** Gives the code that links a WeChat player to this account, on a server that has a mini game. */
export function WechatLink() {
  const [status, setStatus] = useState({ enabled: false, linked: false });
  const [code, setCode] = useState('');
  useEffect(() => void get<typeof status>('/me/wechat').then(setStatus, complain), []);
  if (!status.enabled) return null;

  const ask = () =>
    call<{ code: string }>('POST', '/me/wechat/code').then(
      (reply) => setCode(reply.code),
      complain,
    );
  return (
    <Panel icon="person" title={t('WeChat', '微信')}>
      <p>
        {status.linked && t('This account is linked. ', '该账号已关联微信。')}
        {t(
          'In the mini game, tap Me and enter a code within ten minutes. Tell it to nobody: it signs them in as you.',
          '请在十分钟内到小游戏的“我的”中输入关联码。不要告诉别人，否则对方可以登录你的账号。',
        )}
      </p>
      <div class="row">
        <button class="button" onClick={ask}>
          {t('Get a code', '获取关联码')}
        </button>
        <h3 aria-live="polite">{code || '········'}</h3>
      </div>
    </Panel>
  );
}
