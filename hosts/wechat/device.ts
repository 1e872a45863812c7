import type { Viewport } from '../common/display';
import type { Game } from '../common/game';
import { Phase } from '../common/module';

/** The safe area, less the strip that holds WeChat's own capsule of buttons. */
export function viewport(): Viewport {
  const { windowWidth: width, windowHeight: height, pixelRatio, safeArea } = wx.getWindowInfo();
  const { left, top, right, bottom } = safeArea ?? {
    left: 0,
    top: 0,
    right: width,
    bottom: height,
  };
  const capsuleBottom = wx.getMenuButtonBoundingClientRect().bottom;
  return {
    width,
    height,
    pixelRatio,
    insets: [left, Math.max(top, capsuleBottom), width - right, Math.max(0, height - bottom)],
  };
}

let elapsed = 0;
let lastReading = Date.now();

/** The platform's finer clock counts in different units on different phones. */
export function now(): number {
  const reading = Date.now();
  elapsed += Math.max(0, reading - lastReading);
  lastReading = reading;
  return elapsed;
}

/** Passes touches, the window and the app's comings and goings to whatever is open. */
export function followDevice(current: () => Game | undefined): void {
  const pass = (phase: Phase) => (event: WechatMinigame.OnTouchStartListenerResult) => {
    for (const { identifier, clientX, clientY } of event.changedTouches) {
      current()?.pointer(phase, identifier, true, phase < Phase.up ? 1 : 0, clientX, clientY);
    }
  };
  wx.onTouchStart(pass(Phase.down));
  wx.onTouchMove(pass(Phase.move));
  wx.onTouchEnd(pass(Phase.up));
  wx.onTouchCancel(pass(Phase.cancel));
  wx.onWindowResize(() => current()?.resize(viewport()));

  // There is no event for leaving, so hiding saves.
  wx.onHide(() => current()?.setFocus(false));
  wx.onShow(() => {
    current()?.reopenAudio();
    current()?.setFocus(true);
  });
  wx.onAudioInterruptionEnd(() => current()?.reopenAudio());
}

export function offerUpdates(chinese: boolean): void {
  const updates = wx.getUpdateManager();
  updates.onUpdateReady(() =>
    wx.showModal({
      title: chinese ? '新版本已就绪' : 'A new version is ready',
      content: chinese ? '现在重启吗？' : 'Restart now?',
      success: ({ confirm }) => confirm && updates.applyUpdate(),
    }),
  );
}
