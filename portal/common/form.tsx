import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { useId, useState } from 'preact/hooks';

import { Problem } from './api';
import { t } from './language';
import { complain, explain } from './problems';

interface FormProps {
  submit: string;
  danger?: boolean;
  /** Empties the fields after a success. */
  resets?: boolean;
  action: (fields: Record<string, string>) => Promise<unknown>;
  onCancel?: () => void;
  children: ComponentChildren;
}

/** Runs one action at a time on its named fields, and says why when that fails. */
export function Form({ submit, danger, resets, action, onCancel, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>();

  async function send(form: HTMLFormElement) {
    setBusy(true);
    setFailure(undefined);
    try {
      await action(Object.fromEntries(new FormData(form)) as Record<string, string>);
      if (resets) form.reset();
    } catch (error) {
      // Being signed out takes the form off the page, and its message with it.
      if (error instanceof Problem && error.code === 'unauthenticated') complain(error);
      setFailure(error);
    }
    setBusy(false);
  }

  return (
    <form
      class="form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void send(event.currentTarget);
      }}
    >
      {children}
      {failure !== undefined && (
        <p class="notice bad" role="alert">
          {explain(failure)}
        </p>
      )}
      <div class="row end">
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            {t('Cancel', '取消')}
          </button>
        )}
        <button class={danger ? 'button red' : 'button gold'} aria-busy={busy}>
          {submit}
        </button>
      </div>
    </form>
  );
}

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  label: string;
  hint?: string;
}

export function Field({ label, hint, ...input }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label>
        {label}
        <input required aria-describedby={hint && id} {...input} />
      </label>
      {hint && <small id={id}>{hint}</small>}
    </div>
  );
}
