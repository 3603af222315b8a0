import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Value } from '../ports.ts';

/** A write is billed by the kilobyte, and a room shrinks to about a third. Small buffers make it twice as quick. */
export function pack(value: unknown): Uint8Array {
  return deflateRawSync(JSON.stringify(value), { level: 1, memLevel: 5, windowBits: 13, chunkSize: 4000 });
}

export function unpackText(packed: Value | undefined): string {
  if (!(packed instanceof Uint8Array)) throw new TypeError('This item has no packed body');
  return inflateRawSync(packed).toString();
}
