// Plays the sounds that Python synthesises. Only the page's own thread can.

import { bytesOf } from "../base64";

const FULL_SCALE = 32768;

let device: AudioContext | undefined;
const playing = new Set<AudioBufferSourceNode>();

/** Start the sound device. Browsers allow that only while they handle a key or a tap. */
export function allowSound(): void {
  device ??= new AudioContext();
  void device.resume();
}

/** Start 16-bit mono samples, over any that are playing. */
export function playSound(base64: string, sampleRate: number): void {
  if (!device) return;
  const samples = new Int16Array(bytesOf(base64).buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(
    Float32Array.from(samples, (sample) => sample / FULL_SCALE),
    0,
  );
  const source = new AudioBufferSourceNode(device, { buffer });
  source.connect(device.destination);
  source.onended = () => playing.delete(source);
  playing.add(source);
  source.start();
}

/** Stop every sound. */
export function silence(): void {
  for (const source of playing) source.stop();
}
