/** Plays the samples that the engine makes. The device's audio is opened only when first needed. */
export function createSounds(createAudio: () => AudioContext | null) {
  const buffers: (AudioBuffer | undefined)[] = [];
  let opened: AudioContext | null | undefined;
  let touched = false;
  let loop: AudioBufferSourceNode | undefined;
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

  return {
    /** Call it in every touch and key press: only those may start audio. */
    unlock(): void {
      touched = true;
      if (audio()?.state !== 'running') opened?.resume();
    },

    add(samples: Float32Array, rate: number): number {
      const buffer = audio()?.createBuffer(1, samples.length, rate);
      buffer?.getChannelData(0).set(samples);
      return buffers.push(buffer) - 1;
    },

    async addFile(file: ArrayBuffer): Promise<number> {
      return buffers.push(await audio()?.decodeAudioData(file)) - 1;
    },

    play: (slot: number, volume: number, pitch: number) => void start(slot, volume, pitch),

    loop(slot: number): void {
      loop?.stop();
      loop = start(slot, 1, 1);
      if (loop) loop.loop = true;
    },

    close: () => void opened?.close(),
  };
}
