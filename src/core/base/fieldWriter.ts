import { viewOf } from './bytes';

const utf8 = new TextEncoder();

/** Appends little-endian fields to a buffer that is known to be large enough, or that `reserve` has made so. */
export class FieldWriter {
  length = 0;
  private view: DataView;

  constructor(public buffer: Uint8Array<ArrayBuffer>) {
    this.view = viewOf(buffer);
  }

  /** Makes room for so many more bytes, in a new `buffer` if need be. */
  reserve(bytes: number): this {
    if (this.length + bytes <= this.buffer.length) return this;
    const larger = new Uint8Array(Math.max(this.length + bytes, 2 * this.buffer.length));
    larger.set(this.buffer.subarray(0, this.length));
    [this.buffer, this.view] = [larger, viewOf(larger)];
    return this;
  }

  u8(value: number): this {
    this.buffer[this.length++] = value;
    return this;
  }

  u16(value: number): this {
    this.view.setUint16(this.length, value, true);
    this.length += 2;
    return this;
  }

  u32(value: number): this {
    this.view.setUint32(this.length, value, true);
    this.length += 4;
    return this;
  }

  u64(value: number): this {
    return this.u32(value % 2 ** 32).u32(Math.floor(value / 2 ** 32));
  }

  utf8(text: string): this {
    this.length += utf8.encodeInto(text, this.buffer.subarray(this.length)).written;
    return this;
  }

  bytes(bytes: Uint8Array): this {
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }
}
