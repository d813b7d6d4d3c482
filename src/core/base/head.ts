/** The start of a file of some size. Reads past the sniffed bytes give NaN, which fails every comparison. */
export class Head {
  constructor(
    readonly bytes: Uint8Array,
    readonly size: number,
  ) {}

  u8(at: number): number {
    return this.bytes[at] ?? NaN;
  }

  u16(at: number): number {
    return this.u8(at) + this.u8(at + 1) * 0x100;
  }

  u32(at: number): number {
    return this.u16(at) + this.u16(at + 2) * 0x10000;
  }
}

export const within = (value: number, least: number, most: number): boolean =>
  value >= least && value <= most;
