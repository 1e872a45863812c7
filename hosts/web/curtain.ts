const messages = {
  unloaded: ['The game could not be loaded. Tap to try again.', '游戏加载失败，点击重试。'],
  crashed: ['The game has stopped. Tap to open it again.', '游戏意外停止，点击重新打开。'],
};

/** Styles go through the object model, which a strict content security policy allows. */
export function styled<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  css: string,
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.style.cssText = css;
  return element;
}

export const fill = 'position:absolute;left:0;top:0;width:100%;height:100%;border:0;';

/** A bar that shows how much has loaded. Gives the function that moves it. */
export function showProgress(parent: HTMLElement): (share: number) => void {
  const track = styled(
    'div',
    'position:absolute;left:30%;right:30%;top:50%;border-radius:9px;background:#fff3',
  );
  const bar = styled(
    'div',
    'width:8%;height:12px;border-radius:9px;background:#ffd23f;transition:width .2s',
  );
  track.append(bar);
  parent.replaceChildren(track);
  return (share) => (bar.style.width = `${8 + 92 * share}%`);
}

/** What is shown when there is no engine to draw it. */
export function showFailure(
  parent: HTMLElement,
  kind: keyof typeof messages,
  language: string,
  retry: () => void,
): void {
  const button = styled(
    'button',
    `${fill}padding:24px;background:none;color:#fff;font:bold 18px system-ui;cursor:pointer`,
  );
  button.textContent = messages[kind][language.startsWith('zh') ? 1 : 0];
  button.onclick = retry;
  parent.replaceChildren(button);
}
