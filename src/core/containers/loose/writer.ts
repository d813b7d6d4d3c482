import { FieldWriter } from '../../base/fieldWriter';
import { LIMITS } from '../../base/limits';
import { baseName } from '../../base/paths';
import { utf8Length } from '../../base/text';
import { contentOf } from '../../contracts/archive';
import type { Piece } from '../../contracts/pieces';
import type { ArchiveWriter } from '../../contracts/writer';
import { writeCentralHeader, writeEnd, writeLocalHeader } from '../zip/records';

const RECORD_BYTES = 128;

function record(path: string, write: (out: FieldWriter) => void): Piece {
  const out = new FieldWriter(new Uint8Array(RECORD_BYTES + utf8Length(path)));
  write(out);
  return { kind: 'bytes', size: out.length, bytes: out.buffer.subarray(0, out.length) };
}

/** One file is saved as itself, and several as a zip. Where some are changed, the others are left out. */
export default {
  maxNameBytes: LIMITS.nameBytes,
  optionsChange: () => true,
  review(plan) {
    const changed = plan.files.filter((file) => file.content || file.newName);
    if (changed.length > 0) plan.files = changed;
    plan.options.fileName = plan.files.length === 1 ? baseName(plan.files[0].path) : 'files.zip';
  },
  async write({ archive, files }, packer) {
    const packed = await packer.pack(
      files.map(({ path, size, content, entry }) => ({
        path,
        size,
        content: content ?? contentOf(archive, entry!),
        packing: { codec: 'stored' },
      })),
    );
    if (files.length === 1) return { pieces: packed[0].pieces };
    const sizeOf = (pieces: Piece[]): number => pieces.reduce((sum, { size }) => sum + size, 0);
    const [bodies, directory]: Piece[][] = [[], []];
    let offset = 0;
    files.forEach(({ path, size, modified = Date.now() }, index) => {
      const file = { path, size, modified, offset, crc32: packed[index].crc32 };
      const body = [record(path, (out) => writeLocalHeader(out, file)), ...packed[index].pieces];
      bodies.push(...body);
      directory.push(record(path, (out) => writeCentralHeader(out, file)));
      offset += sizeOf(body);
    });
    const end = record('', (out) => writeEnd(out, files.length, offset, sizeOf(directory)));
    return { pieces: [...bodies, ...directory, end] };
  },
} satisfies ArchiveWriter;
