// Files of the package, and those that a game loads by URL, which are kept in the user's file area.

import { promised } from './promised';
import { load, store } from './storage';

/** Of the 200 MB that a mini game may keep. */
const cacheBytes = 40_000_000;

/** The least recently used comes first. */
type Cached = { url: string; path: string; size: number }[];

const readIndex = (): Cached => JSON.parse(load('files') || '[]');

function use(entry: Cached[0]): string {
  const index = [...readIndex().filter(({ url }) => url !== entry.url), entry];
  while (index.length > 1 && index.reduce((sum, { size }) => sum + size, 0) > cacheBytes) {
    wx.getFileSystemManager().unlink({ filePath: index.splice(0, 1)[0].path });
  }
  store('files', JSON.stringify(index));
  return entry.path;
}

const sizeOf = (filePath: string) =>
  promised<{ size: number }>((done) =>
    wx.getFileSystemManager().getFileInfo({ ...done, filePath }),
  ).then(({ size }) => size);

/** A path that can be read here, for a path of the package or a URL. */
export async function localPath(url: string): Promise<string> {
  if (!/^https?:/.test(url)) return url;
  const known = readIndex().find((entry) => entry.url === url);
  // The system may have cleared it.
  if (known && (await sizeOf(known.path).catch(() => 0))) return use(known);

  const { statusCode, tempFilePath } =
    await promised<WechatMinigame.DownloadFileSuccessCallbackResult>((done) =>
      wx.downloadFile({ ...done, url }),
    );
  if (statusCode !== 200) throw new Error(`${url}: ${statusCode}`);
  const { savedFilePath: path } = await promised<{ savedFilePath: string }>((done) =>
    wx.getFileSystemManager().saveFile({ ...done, tempFilePath }),
  );
  return use({ url, path, size: await sizeOf(path) });
}

export async function loadBytes(url: string): Promise<ArrayBuffer> {
  const filePath = await localPath(url);
  const { data } = await promised<{ data: string | ArrayBuffer }>((done) =>
    wx.getFileSystemManager().readFile({ ...done, filePath }),
  );
  return data as ArrayBuffer;
}

export async function loadImage(url: string): Promise<HTMLImageElement> {
  const src = await localPath(url);
  const image = wx.createImage();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src }));
  return image as unknown as HTMLImageElement;
}

/** The typings promise an instance, and real libraries give `{ instance }`. */
export async function instantiate(
  path: string,
  imports: WebAssembly.Imports,
): Promise<WebAssembly.Instance> {
  const made = await WXWebAssembly.instantiate(`${path}.br`, imports as WXWebAssembly.Imports);
  return ('instance' in made ? made.instance : made) as WebAssembly.Instance;
}
