import { Field } from './form';
import { t } from './language';

/** With `fresh`, the field is for a name being chosen. The server counts the characters. */
export function NameField({ fresh, value }: { fresh?: boolean; value?: string }) {
  return (
    <Field
      name="name"
      label={t('Name', '名字')}
      hint={
        fresh ? t('2 to 24 characters, in any language', '2 到 24 个字符，可用中文') : undefined
      }
      defaultValue={value}
      autocomplete="username"
      autocapitalize="off"
    />
  );
}

interface PasswordProps {
  fresh?: boolean;
  name?: string;
  label?: string;
}

export function PasswordField({ fresh, name = 'password', label }: PasswordProps) {
  return (
    <Field
      type="password"
      name={name}
      label={label ?? t('Password', '密码')}
      hint={fresh ? t('At least 8 characters', '至少 8 个字符') : undefined}
      autocomplete={fresh ? 'new-password' : 'current-password'}
    />
  );
}
