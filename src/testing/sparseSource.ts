/** A source of any size that is zeros except for `pieces` of [position, bytes]. It logs its `reads`. */
export function sparseSource({ size, pieces }) {
  const reads = [];
  return {
    size,
    reads,
    async read(offset, wanted) {
      const bytes = new Uint8Array(Math.max(0, Math.min(wanted, size - offset)));
      reads.push({ offset, length: bytes.length });
      for (const [at, piece] of pieces) {
        const [from, to] = [Math.max(at, offset), Math.min(at + piece.length, offset + bytes.length)];
        if (from < to) bytes.set(piece.subarray(from - at, to - at), from - offset);
      }
      return bytes;
    },
  };
}
