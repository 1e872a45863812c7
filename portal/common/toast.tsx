import { Store, useStore } from './store';

const shownForMs = 5000;

const current = new Store<{ text: string; bad: boolean } | null>(null);

/** A line at the foot of the screen that leaves by itself. */
export function toast(text: string, { bad = false } = {}): void {
  const message = { text, bad };
  current.set(message);
  setTimeout(() => current.value === message && current.set(null), shownForMs);
}

export function Toast() {
  const message = useStore(current);
  return (
    <div class="toast" role="status">
      {message && (
        <p key={message} class={message.bad ? 'bad' : ''}>
          {message.text}
        </p>
      )}
    </div>
  );
}
