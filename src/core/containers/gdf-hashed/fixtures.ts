import iconv from 'iconv-lite';
import { bytesOf, encrypted, mpqHash, plainHash, words } from '../shared/storm/fixtures';
import { blockBytes, placeSlots, roomySlotCount, slotBytes } from '../mpq/tables.fixtures';

/** Builds hashed GDF archives for tests. It shares no code with the product's writer. */

export interface HashedFixture {
  /** `listed: false` keeps a file out of (listfile); `dead` leaves a block that no slot points to. */
  files: { name: string; data?: string | Uint8Array; listed?: boolean; dead?: boolean }[];
  codePage?: 'gbk' | 'big5';
  slotCount?: number;
  /** The lines of (listfile), where they are not the files' names; false for none. */
  listfile?: string[] | false;
  /** The lines of (patchstep). */
  patchSteps?: string[];
  /** Gets the plain bytes of "hash" or "block". */
  editTable?(name: string, bytes: Buffer): void;
  editHeader?(header: Buffer): void;
}

/** iconv-lite's "big5" picks the codes that Windows does where a character has two; its "cp950" does not. */
export const encodeName = (name: string, codePage = 'gbk') =>
  new Uint8Array(iconv.encode(name, codePage === 'gbk' ? 'cp936' : codePage));

function linesFile(name, lines) {
  const text = Buffer.from(lines.map((line) => `${line}\r\n`).join(''), 'utf16le');
  return { name, data: encrypted(text, mpqHash(name, 3)) };
}

export function buildHashedGdf(fixture: HashedFixture): Uint8Array<ArrayBuffer> {
  const listed = fixture.files.filter((file) => file.listed !== false && !file.dead);
  const { codePage, listfile = listed.map((file) => file.name), patchSteps } = fixture;
  const files = [...fixture.files];
  if (listfile) files.push(linesFile('(listfile)', listfile));
  if (patchSteps) files.push(linesFile('(patchstep)', patchSteps));

  let end = 44;
  const stored = files.map((file) => Buffer.concat([words(4), bytesOf(file.data)]));
  const blocks = stored.map(({ length }) => {
    end += length;
    return { offset: end - length, storedSize: length, size: length - 4, flags: 0x80000000 };
  });
  const items = files.flatMap(({ name, dead }, block) => {
    const text = name.replace(/[a-z]/g, (letter) => letter.toUpperCase()).replaceAll('/', '\\');
    const bytes = encodeName(text.replace(/^\.\\/, ''), codePage);
    const [home, hashA, hashB] = [0, 1, 2].map((row) => plainHash(bytes, row));
    return dead ? [] : [{ home, hashA, hashB, platform: 0xff00, block }];
  });
  const slots = placeSlots(items, fixture.slotCount ?? roomySlotCount(items.length));
  const tables = Object.entries({ hash: slotBytes(slots), block: blockBytes(blocks) }).map(
    ([name, bytes]) => {
      fixture.editTable?.(name, bytes);
      return encrypted(bytes, mpqHash(`(${name} table)`, 3));
    },
  );

  const blocksAt = end + tables[0].length;
  const header = Buffer.concat([
    Buffer.from('MPQ.'),
    words(44, blocksAt + tables[1].length, 0x10001, end, blocksAt, slots.length, blocks.length),
    words(blocksAt, 0, (end & 0xffff) | (blocksAt << 16)),
  ]);
  fixture.editHeader?.(header);
  return new Uint8Array(Buffer.concat([header, ...stored, ...tables]));
}
