import { fail } from './problems';
import { viewOf } from './bytes';
import { words } from './words';

/** Reads little-endian values in turn. Running past the end is one of our errors, never a RangeError. */
export class Cursor {
  private readonly view: DataView;

  constructor(
    readonly data: Uint8Array,
    public position = 0,
  ) {
    this.view = viewOf(data);
  }

  get remaining(): number {
    return this.data.length - this.position;
  }

  seek(position: number): this {
    this.position = position;
    return this;
  }

  skip(length: number): this {
    this.take(length);
    return this;
  }

  u8(): number {
    return this.view.getUint8(this.take(1));
  }

  i8(): number {
    return this.view.getInt8(this.take(1));
  }

  u16(): number {
    return this.view.getUint16(this.take(2), true);
  }

  i16(): number {
    return this.view.getInt16(this.take(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.take(4), true);
  }

  i32(): number {
    return this.view.getInt32(this.take(4), true);
  }

  f32(): number {
    return this.view.getFloat32(this.take(4), true);
  }

  /** Exact up to 2^53, which is past any size or offset that a real file has. */
  u64(): number {
    return this.u32() + this.u32() * 2 ** 32;
  }

  /** A view, not a copy. */
  bytes(length: number): Uint8Array {
    const start = this.take(length);
    return this.data.subarray(start, start + length);
  }

  /** The bytes up to the next zero byte, which is consumed too. */
  zeroTerminated(): Uint8Array {
    const end = this.data.indexOf(0, this.position);
    return this.bytes((end < 0 ? this.data.length : end) + 1 - this.position).subarray(0, -1);
  }

  private take(length: number): number {
    const start = this.position;
    if (!(start >= 0 && length >= 0 && start + length <= this.data.length)) {
      fail(words.endsEarly, { needed: start + length, found: this.data.length });
    }
    this.position += length;
    return start;
  }
}
