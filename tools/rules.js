/**
 * Gives a function that plays a replay in a game's module, and gives the hash of its final state.
 * @param {BufferSource} module
 */
export async function openRules(module) {
  // A host that does nothing is enough for the rules.
  const host = new Proxy({}, { get: () => () => 0 });
  const { instance } = await WebAssembly.instantiate(module, { host });
  const wasm = /** @type {Record<string, Function> & { memory: WebAssembly.Memory }} */ (
    instance.exports
  );
  wasm._initialize();

  return (/** @type {Buffer} */ replay) => {
    const at = wasm.inbox(replay.length);
    new Uint8Array(wasm.memory.buffer).set(replay, at);
    const answer = wasm.hash_replay();
    const text = Buffer.from(wasm.memory.buffer, answer);
    return text.toString('ascii', 0, text.indexOf(0));
  };
}
