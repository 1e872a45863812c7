import { useRef, useState } from 'preact/hooks';

import { t } from './language';

export function Copyable({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy() {
    input.current?.select();
    // Unlike navigator.clipboard, this works on plain HTTP, as on a school's own network.
    setCopied(document.execCommand('copy'));
  }
  return (
    <div class="row">
      <input class="grow" ref={input} readOnly aria-label={label} value={text} />
      <button type="button" class="button violet" aria-live="polite" onClick={copy}>
        {copied ? t('Copied', '已复制') : t('Copy', '复制')}
      </button>
    </div>
  );
}
