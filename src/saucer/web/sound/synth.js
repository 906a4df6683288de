/** A small synthesiser: tones and noise, shaped by curves, through filters and echoes. */

/**
 * A constant, or seconds → value with glides between.
 * @typedef {number | Record<number, number>} Curve
 *
 * @typedef {object} Shape
 * @property {Record<number, number>} level loudness; its last point ends the sound
 * @property {number} [at] seconds until it starts
 * @property {{type: BiquadFilterType, hz: Curve, q?: number}} [filter]
 * @property {{hz: Curve, depth: number, wave?: OscillatorType}} [tremolo] depth is 0 to 1
 *
 * @typedef {object} Pitch
 * @property {Curve} hz
 * @property {OscillatorType | number[]} [wave] a list is the strength of each harmonic
 * @property {{hz: Curve, cents: Curve}} [vibrato]
 */

/** An exponential glide cannot reach zero, so this stands for silence. */
const SILENCE = 0.0005;

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/** Numbers from 0 to 1 that look random and are the same each time, so that a sound is too. */
export function seededRandom(seed = 1) {
  let state = seed * 7919;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/**
 * The loudness of something struck: at once, then dying away.
 * @param {number} peak
 * @param {number} seconds
 */
export function struck(peak, seconds) {
  return { 0: 0, 0.004: peak, [seconds]: 0 };
}

/**
 * The pitch so many semitones above middle C.
 * @param {number} semitones
 */
export function note(semitones) {
  return 261.63 * 2 ** (semitones / 12);
}

/** @param {Curve} curve */
function points(curve) {
  return Object.entries(typeof curve === "number" ? { 0: curve } : curve)
    .map(([seconds, value]) => ({ seconds: Number(seconds), value: Math.max(value, SILENCE) }))
    .sort((a, b) => a.seconds - b.seconds);
}

/**
 * @param {AudioParam} param
 * @param {Curve} curve
 * @param {number} start
 */
function follow(param, curve, start) {
  const [first, ...rest] = points(curve);
  param.value = first.value;
  param.setValueAtTime(first.value, start + first.seconds);
  let previous = first.value;
  for (const { seconds, value } of rest) {
    if (previous === SILENCE) param.linearRampToValueAtTime(value, start + seconds);
    else param.exponentialRampToValueAtTime(value, start + seconds);
    previous = value;
  }
}

/** @param {BaseAudioContext} context */
function whiteNoise(context) {
  let buffer = noises.get(context);
  if (!buffer) {
    const roll = seededRandom();
    buffer = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
    buffer.copyToChannel(
      new Float32Array(buffer.length).map(() => 2 * roll() - 1),
      0,
    );
    noises.set(context, buffer);
  }
  return buffer;
}

export class Synth {
  /**
   * @param {AudioNode} output
   * @param {number} start on the context's clock
   */
  constructor(output, start) {
    this.output = output;
    this.context = output.context;
    this.start = start;
  }

  /** @param {Shape & Pitch} sound */
  tone(sound) {
    const { wave = "sine", vibrato } = sound;
    const source = new OscillatorNode(this.context);
    if (typeof wave === "string") source.type = wave;
    else source.setPeriodicWave(new PeriodicWave(this.context, { imag: [0, ...wave] }));
    follow(source.frequency, sound.hz, this.#span(sound).from);
    if (vibrato) this.#wobble(source.detune, vibrato.hz, vibrato.cents, sound);
    this.#shape(source, sound);
  }

  /** @param {Shape} sound */
  noise(sound) {
    const buffer = whiteNoise(this.context);
    this.#shape(new AudioBufferSourceNode(this.context, { buffer, loop: true }), sound);
  }

  /**
   * A synthesiser whose sounds have two echoes, each duller and fainter.
   * @param {number} seconds
   * @param {number} strength
   */
  echoing(seconds, strength) {
    const { context, output } = this;
    const input = new GainNode(context);
    input.connect(output);
    for (const wall of [1, 2]) {
      input
        .connect(new DelayNode(context, { delayTime: seconds * wall ** 1.2, maxDelayTime: 2 }))
        .connect(new BiquadFilterNode(context, { frequency: 2400 / wall }))
        .connect(new GainNode(context, { gain: strength ** wall }))
        .connect(output);
    }
    return new Synth(input, this.start);
  }

  /** @param {Shape} sound */
  #span({ at = 0, level }) {
    const from = this.start + at;
    return { from, to: from + Math.max(...Object.keys(level).map(Number)) };
  }

  /**
   * @param {AudioScheduledSourceNode} source
   * @param {Shape} sound
   */
  #shape(source, sound) {
    const { filter, tremolo } = sound;
    const { from, to } = this.#span(sound);
    /** @type {AudioNode} */
    let last = source;
    if (filter) {
      const node = new BiquadFilterNode(this.context, { type: filter.type, Q: filter.q ?? 1 });
      follow(node.frequency, filter.hz, from);
      last = last.connect(node);
    }
    if (tremolo) {
      const node = new GainNode(this.context, { gain: 1 - tremolo.depth / 2 });
      this.#wobble(node.gain, tremolo.hz, tremolo.depth / 2, sound, tremolo.wave);
      last = last.connect(node);
    }
    const envelope = new GainNode(this.context);
    follow(envelope.gain, sound.level, from);
    last.connect(envelope).connect(this.output);
    source.start(from);
    source.stop(to);
  }

  /**
   * @param {AudioParam} param
   * @param {Curve} hz
   * @param {Curve} depth
   * @param {Shape} sound
   * @param {OscillatorType} type
   */
  #wobble(param, hz, depth, sound, type = "sine") {
    const { from, to } = this.#span(sound);
    const source = new OscillatorNode(this.context, { type });
    const amount = new GainNode(this.context);
    follow(source.frequency, hz, from);
    follow(amount.gain, depth, from);
    source.connect(amount).connect(param);
    source.start(from);
    source.stop(to);
  }
}
