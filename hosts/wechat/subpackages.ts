import { withRetries } from '../common/assets';
import { emptyReply, type ApiReply } from '../common/platform';
import { encode } from '../common/utf8';
import { promised } from './promised';

interface Download {
  ended: Promise<ApiReply>;
  onProgress?: (reply: ApiReply) => void;
}

const downloads = new Map<string, Download>();

function start(name: string): Download {
  const download: Download = {
    ended: withRetries(() =>
      promised((done) =>
        wx
          .loadSubpackage({ ...done, name })
          .onProgressUpdate(({ progress }) =>
            download.onProgress?.({ status: 202, body: encode(String(Math.round(progress))) }),
          ),
      ),
    ).then(
      () => emptyReply(200),
      () => (downloads.delete(name), emptyReply(0)),
    ),
  };
  downloads.set(name, download);
  return download;
}

/** The next news of a game's subpackage: a percentage with 202, or else the end. */
export function download(name: string): Promise<ApiReply> {
  const running = downloads.get(name) ?? start(name);
  return Promise.race([
    running.ended,
    new Promise<ApiReply>((resolve) => (running.onProgress = resolve)),
  ]);
}
