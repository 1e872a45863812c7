import type { ComponentChildren } from 'preact';

import { changeSession, hasAccount, me } from '../common/api';
import { art } from '../common/assets';
import { NameField, PasswordField } from '../common/credentials';
import { Form } from '../common/form';
import { t } from '../common/language';
import { Heading } from '../common/parts';
import { navigate } from '../common/router';

function Door({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel narrow">
      <img class="mascot" src={art('logo.svg')} alt="" />
      <Heading>{title}</Heading>
      {children}
    </section>
  );
}

/** The page of the link that the server prints while there is no administrator. */
export function Setup({ url }: { url: URL }) {
  async function create(fields: Record<string, string>) {
    await changeSession('POST', '/setup', { ...fields, token: url.hash.slice(1) });
    navigate('/admin', { replace: true });
  }
  return (
    <Door title={t('Open your arcade', '开张啦')}>
      <p class="muted">
        {t(
          "Choose the first administrator's name and password. This link works once.",
          '请设置第一位管理员的名字和密码。此链接只能使用一次。',
        )}
      </p>
      <Form submit={t('Create the administrator', '创建管理员')} action={create}>
        <NameField fresh />
        <PasswordField fresh />
      </Form>
    </Door>
  );
}

export function SignIn() {
  const name = me.value?.name;
  return (
    <Door title={t('Back office', '管理后台')}>
      {hasAccount(me.value) && (
        <p class="notice">{t(`${name} is not an administrator.`, `${name} 不是管理员。`)}</p>
      )}
      <Form
        submit={t('Sign in', '登录')}
        action={(fields) => changeSession('POST', '/sessions', fields)}
      >
        <NameField />
        <PasswordField />
      </Form>
      <small>
        {t(
          'No administrator yet? Open the set-up link that the server prints when it starts.',
          '还没有管理员？请打开服务器启动时显示的设置链接。',
        )}
      </small>
    </Door>
  );
}
