/** What engine/wasm/hint_module.h offers. */
interface HintModule {
  memory: WebAssembly.Memory;
  _initialize(): void;
  mailbox(size: number): number;
  think(): number;
}

/** Long enough for autoplay's next question. */
const keepMs = 2000;

/**
 * Gives a function that puts a question to the hint module. Frames and input get their turn between
 * slices, and the module's memory is freed once no more questions come.
 */
export function createConsultant(
  instantiate: () => Promise<WebAssembly.Instance>,
  abandoned: () => boolean,
) {
  let idle: HintModule | undefined;
  let release: ReturnType<typeof setTimeout> | undefined;

  async function take(): Promise<HintModule> {
    const kept = idle;
    idle = undefined;
    if (kept) return kept;
    const wasm = (await instantiate()).exports as unknown as HintModule;
    wasm._initialize();
    return wasm;
  }

  function keep(wasm: HintModule): void {
    idle = wasm;
    if (release !== undefined) clearTimeout(release);
    release = setTimeout(() => (idle = undefined), keepMs);
  }

  return async (question: Uint8Array): Promise<Uint8Array> => {
    const wasm = await take();
    const mailbox = (size: number) => {
      const at = wasm.mailbox(size);
      return new Uint8Array(wasm.memory.buffer, at, size);
    };
    mailbox(question.length).set(question);
    for (;;) {
      // First too, so that no slice runs in the task of the frame that asked.
      await new Promise((resolve) => setTimeout(resolve, 0));
      if (abandoned()) return new Uint8Array();
      const size = wasm.think();
      if (size < 0) continue;
      keep(wasm);
      return mailbox(size).slice();
    }
  };
}
