import { useLayoutEffect, useRef } from 'preact/hooks';

import { call } from '../../common/api';
import { Form } from '../../common/form';
import { t } from '../../common/language';

/** Unsent text by its place. It outlasts a visit to another page, such as to sign in again. */
export const drafts = new Map<string, string>();

interface ComposerProps {
  game: string;
  /** The comment to reply to. */
  parent?: number;
  /** The run to share, for which the text may be empty. */
  run?: string;
  label: string;
  onPosted: () => void;
  onCancel?: () => void;
}

export function Composer({ game, parent, run, label, onPosted, onCancel }: ComposerProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const place = [game, parent, run].join();
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.value ||= drafts.get(place) ?? '';
    if (parent) box.current.focus();
  }, [place]);

  async function post({ text }: Record<string, string>) {
    await call('POST', `/games/${game}/comments`, { text, parent, run });
    drafts.delete(place);
    onPosted();
  }

  // No maxLength: it would cut pasted text in silence, where the server says what is wrong.
  return (
    <Form
      submit={run ? t('Share', '分享') : t('Post', '发表')}
      resets
      action={post}
      onCancel={onCancel}
    >
      <textarea
        ref={box}
        name="text"
        rows={2}
        required={!run}
        aria-label={label}
        placeholder={label}
        onInput={(event) => drafts.set(place, event.currentTarget.value)}
      />
    </Form>
  );
}
