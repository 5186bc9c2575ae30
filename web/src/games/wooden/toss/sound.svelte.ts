/** The click of wood, made from a few ringing partials, so that there is nothing to download. */

import { recall, remember } from '../../../app/storage';
import type { NoiseKind } from '../wire';

/** Hertz, share of the loudness, and seconds to die away. Free wooden bars ring at about 1 : 2.76 : 5.4. */
// prettier-ignore
const VOICES: Record<NoiseKind, readonly (readonly [number, number, number])[]> = {
  bounce: [[150, 1, 0.11], [310, 0.45, 0.05], [720, 0.15, 0.02]],
  knock: [[210, 0.5, 0.06], [640, 1, 0.08], [1770, 0.5, 0.04], [3460, 0.2, 0.015]],
  clack: [[1150, 0.7, 0.05], [3170, 0.45, 0.025], [6200, 0.2, 0.01]],
};

let muted = $state(recall('muted') === 'yes');
let speaker: { context: AudioContext; input: AudioNode } | undefined;

export const isMuted = (): boolean => muted;

export function toggleSound(): void {
  muted = !muted;
  remember('muted', muted ? 'yes' : 'no');
  wakeSound();
  sound('knock', 0.5);
}

/** A browser stays silent until this is called during a gesture. */
export function wakeSound(): void {
  if (muted || !globalThis.AudioContext) return;
  if (!speaker) {
    const context = new AudioContext();
    // A whole column going down at once would otherwise clip.
    const input = context.createDynamicsCompressor();
    input.connect(context.destination);
    speaker = { context, input };
  }
  if (speaker.context.state === 'suspended') void speaker.context.resume();
}

/** `pitch` below 1 deepens and lengthens it, for slow motion. */
export function sound(kind: NoiseKind, loudness: number, pitch = 1): void {
  if (muted || speaker?.context.state !== 'running') return;
  const { context, input } = speaker;
  const [now, tuning] = [context.currentTime, pitch * (0.85 + Math.random() * 0.3)];
  for (const [hertz, share, seconds] of VOICES[kind]) {
    const [tone, fade] = [new OscillatorNode(context, { frequency: hertz * tuning }), new GainNode(context)];
    fade.gain.setValueAtTime(0.5 * share * Math.sqrt(loudness) + 0.001, now);
    fade.gain.exponentialRampToValueAtTime(0.0005, now + seconds / pitch);
    tone.connect(fade).connect(input);
    tone.start(now);
    tone.stop(now + seconds / pitch);
  }
}
