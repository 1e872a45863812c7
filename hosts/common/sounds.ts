/** Plays the samples that the engine makes. The device's audio is opened only when first needed. */
export function createSounds(createAudio: () => AudioContext | null) {
  const buffers: (AudioBuffer | undefined)[] = [];
  let opened: AudioContext | null | undefined;
  let touched = false;
  let loop: AudioBufferSourceNode | undefined;
  let loopSlot = -1;
  const audio = () => (opened === undefined ? (opened = createAudio()) : opened);

  function start(slot: number, volume: number, pitch: number): AudioBufferSourceNode | undefined {
    const buffer = buffers[slot];
    // What is started while audio is locked would all sound at once on the first touch.
    if (!opened || !buffer || !touched) return;
    const source = opened.createBufferSource();
    const gain = opened.createGain();
    source.buffer = buffer;
    source.playbackRate.value = pitch;
    gain.gain.value = volume;
    source.connect(gain);
    gain.connect(opened.destination);
    source.start(0);
    return source;
  }

  function makeBuffer(samples: Float32Array, rate: number): AudioBuffer | undefined {
    const buffer = audio()?.createBuffer(1, samples.length, rate);
    buffer?.getChannelData(0).set(samples);
    return buffer;
  }

  function setLoop(slot: number): void {
    loop?.stop();
    loop = start((loopSlot = slot), 1, 1);
    if (loop) loop.loop = true;
  }

  return {
    /** Call it in every touch and key press: only those may start audio. */
    unlock(): void {
      touched = true;
      if (audio()?.state !== 'running') opened?.resume();
    },

    /** Moves everything to a new context: on iOS one that was interrupted can stay silent for good. */
    reopen(): void {
      if (!opened) return;
      const old = opened;
      opened = createAudio();
      buffers.forEach((buffer, slot) => {
        buffers[slot] = buffer && makeBuffer(buffer.getChannelData(0), buffer.sampleRate);
      });
      setLoop(loopSlot);
      void old.close();
      void opened?.resume();
    },

    add: (samples: Float32Array, rate: number) => buffers.push(makeBuffer(samples, rate)) - 1,

    // With callbacks, since WeChat's gives no promise.
    addFile: (file: ArrayBuffer) =>
      new Promise<number>((resolve, reject) => {
        const keep = (buffer?: AudioBuffer) => resolve(buffers.push(buffer) - 1);
        if (audio()) opened?.decodeAudioData(file, keep, reject);
        else keep();
      }),

    play: (slot: number, volume: number, pitch: number) => void start(slot, volume, pitch),

    loop: setLoop,

    close: () => void opened?.close(),
  };
}
