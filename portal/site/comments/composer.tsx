import { useEffect, useRef } from 'preact/hooks';

import { call } from '../../common/api';
import { Form } from '../../common/form';
import { t } from '../../common/language';

interface BoxProps {
  label: string;
  optional?: boolean;
  focused?: boolean;
}

export function CommentBox({ label, optional, focused }: BoxProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => void (focused && box.current?.focus()), [focused]);
  // No maxLength: it would cut a pasted text without a word, where the server says what is wrong.
  return (
    <textarea
      ref={box}
      name="text"
      rows={2}
      required={!optional}
      aria-label={label}
      placeholder={label}
    />
  );
}

interface ComposerProps {
  game: string;
  /** The comment to reply to. */
  parent?: number;
  onPosted: () => void;
  onCancel?: () => void;
}

export function Composer({ game, parent, onPosted, onCancel }: ComposerProps) {
  const post = ({ text }: Record<string, string>) =>
    call('POST', `/games/${game}/comments`, { text, parent }).then(onPosted);
  return (
    <Form submit={t('Post', '发表')} resets action={post} onCancel={onCancel}>
      <CommentBox
        label={parent ? t('Write a reply', '写下你的回复') : t('Write a comment', '写下你的评论')}
        focused={!!parent}
      />
    </Form>
  );
}
