import { concatBytes, fromByteString } from '../core/base/bytes';

/** Numbers are bytes, and strings have one character a byte. */
export const pack = (...parts) =>
  concatBytes(
    parts
      .flat(Infinity)
      .map((part) =>
        typeof part === 'number'
          ? Uint8Array.of(part)
          : typeof part === 'string'
            ? fromByteString(part)
            : part,
      ),
  );
export const u16 = (...values) => new Uint8Array(Uint16Array.from(values).buffer);
export const u32 = (...values) => new Uint8Array(Uint32Array.from(values).buffer);
export const f32 = (...values) => new Uint8Array(Float32Array.from(values).buffer);
export const zeros = (length) => new Uint8Array(length);
export const padTo = (length, ...parts) => pack(parts, zeros(length - pack(parts).length));

/** Where each part starts, then where the last ends. */
export const offsetsOf = (parts, start) =>
  parts.reduce((all, part) => [...all, all.at(-1) + part.length], [start]);
