import { settings } from './settings';

let ad: WechatMinigame.RewardedVideoAd | undefined;
/** Settles the showing that is under way, once. */
let settle: ((status: number) => void) | undefined;

/** The ad is one object whose listeners add up, so they are added once. */
function rewardedAd(): WechatMinigame.RewardedVideoAd {
  if (ad) return ad;
  ad = wx.createRewardedVideoAd({ adUnitId: settings.adUnit });
  ad.onClose(({ isEnded }) => settle?.(isEnded ? 200 : 403));
  // Having no video is normal, and `show` and `load` report it too.
  ad.onError(() => undefined);
  return ad;
}

/** 200 for a video watched to its end, 403 for one left early, and 503 if there is none. */
export async function showVideo(): Promise<number> {
  if (settle) return 503;
  const video = rewardedAd();
  const status = await new Promise<number>((resolve) => {
    settle = resolve;
    video
      .show()
      .catch(() => video.load().then(() => video.show()))
      .catch(() => resolve(503));
  });
  settle = undefined;
  return status;
}
