/** What engine/wasm/hint_module.h offers. */
interface HintModule {
  memory: WebAssembly.Memory;
  _initialize(): void;
  mailbox(size: number): number;
  think(): number;
}

/**
 * Puts a question to a fresh instance of a hint module, whose memory is freed with it. Frames and
 * input get their turn between slices.
 */
export async function consult(
  instance: WebAssembly.Instance,
  question: Uint8Array,
  abandoned: () => boolean,
): Promise<Uint8Array> {
  const wasm = instance.exports as unknown as HintModule;
  const mailbox = (size: number) => {
    const at = wasm.mailbox(size);
    return new Uint8Array(wasm.memory.buffer, at, size);
  };
  wasm._initialize();
  mailbox(question.length).set(question);
  while (!abandoned()) {
    const size = wasm.think();
    if (size >= 0) return mailbox(size).slice();
    await new Promise((resolve) => setTimeout(resolve, 0));
  }
  return new Uint8Array();
}
