/** Tries three times, since a phone's connection drops for a moment more often than for good. */
export async function withRetries<T>(load: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await load();
    } catch (error) {
      if (tries === 3) throw error;
      await new Promise((resolve) => setTimeout(resolve, 400 * tries));
    }
  }
}

/** Waits for all of them, and reports the share that is done. */
export function withProgress<T extends readonly Promise<unknown>[]>(
  loads: T,
  report: (share: number) => void,
) {
  let done = 0;
  const count = () => report(++done / loads.length);
  for (const load of loads) load.then(count, () => undefined);
  return Promise.all(loads);
}

/** Remembers what was loaded, and past `limit` bytes forgets what was used longest ago. */
export function createCache<T>(
  limit: number,
  load: (key: string) => Promise<T>,
  sizeOf: (value: T) => number,
) {
  // A map keeps its keys in the order in which they were set.
  const entries = new Map<string, { value: Promise<T>; size: number }>();

  function trim(): void {
    let total = 0;
    for (const [key, { size }] of [...entries].reverse()) {
      total += size;
      if (total > limit) entries.delete(key);
    }
  }

  return async (key: string): Promise<T> => {
    const entry = entries.get(key) ?? { value: load(key), size: 0 };
    entries.delete(key);
    entries.set(key, entry);
    try {
      const value = await entry.value;
      entry.size = sizeOf(value);
      trim();
      return value;
    } catch (error) {
      entries.delete(key);
      throw error;
    }
  };
}
