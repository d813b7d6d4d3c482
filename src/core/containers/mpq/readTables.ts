import { decoderFor } from '../../codecs';
import { hasMagic, toHex } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { loadDigests } from '../../base/digests';
import { lengthWithin, type ByteSource } from '../../base/source';
import { LIMITS } from '../../base/limits';
import { fail, problem, type Problem } from '../../base/problems';
import { decrypt } from '../shared/storm/cipher';
import { parseExtendedTables, type ExtendedTables } from './extendedTables';
import { filePosition, HEADER_DIGEST_AT, type MpqHeader, type TableName } from './header';
import { BLOCK_TABLE_KEY, HASH_TABLE_KEY } from '../shared/storm/nameHash';
import { blockTable, RECORD_BYTES, SlotTable, type BlockTable } from './tables';
import { words as containerWords } from '../shared/words';
import { words } from './words';

const EXTENDED_PREFIX_BYTES = 12;

export function checkTableSize(size: number): void {
  if (size > LIMITS.tableBytes) fail(words.tableTooLarge, { found: size, limit: LIMITS.tableBytes });
}

/** Reads, checks, decrypts and unpacks the tables that one header points to. */
export class TableReader {
  readonly digestFaults: Problem[] = [];

  constructor(
    private readonly source: ByteSource,
    private readonly header: MpqHeader,
  ) {}

  async checkHeaderDigest(headerBytes: Uint8Array): Promise<void> {
    if (this.header.version < 4) return;
    const expected = toHex(new Cursor(headerBytes, HEADER_DIGEST_AT).bytes(16));
    await this.checkDigest('header', headerBytes.subarray(0, HEADER_DIGEST_AT), expected);
  }

  async classic(): Promise<{ slots: SlotTable; blocks: BlockTable }> {
    const { slotCount, blockCount, tables } = this.header;
    const slots = await this.records('hash', HASH_TABLE_KEY, slotCount);
    const blocks = await this.records('block', BLOCK_TABLE_KEY, blockCount);
    const highOffsets = tables['high-block'] && (await this.stored('high-block'));
    return {
      slots: new SlotTable(slots),
      blocks: blockTable(
        blocks,
        highOffsets && (await this.unpack('high-block', highOffsets, blockCount * 2)),
      ),
    };
  }

  async extended(): Promise<ExtendedTables | undefined> {
    if (!this.header.tables.HET || !this.header.tables.BET) return undefined;
    const het = await this.extendedBody('HET', HASH_TABLE_KEY);
    return parseExtendedTables(het, await this.extendedBody('BET', BLOCK_TABLE_KEY));
  }

  async stored(name: TableName): Promise<Uint8Array> {
    const place = this.header.tables[name];
    if (!place) return new Uint8Array();
    const position = filePosition(this.header, place.offset, this.source.size);
    const length = lengthWithin(this.source.size, position, place.storedSize);
    checkTableSize(length);
    const bytes = await this.source.read(position, length);
    await this.checkDigest(name, bytes, place.md5);
    return bytes;
  }

  private async checkDigest(table: string, bytes: Uint8Array, expected: string | undefined): Promise<void> {
    if (!expected || /^0+$/.test(expected)) return;
    if ((await loadDigests()).md5(bytes) !== expected)
      this.digestFaults.push(problem(words.tableDigest, { table }));
  }

  private async records(name: TableName, key: number, count: number): Promise<Uint8Array> {
    const bytes = decrypt(await this.stored(name), key);
    // Version 1 never packs its tables, but they may run past the end of the file.
    return this.header.version === 1 || !this.header.tables[name]
      ? bytes
      : this.unpack(name, bytes, count * RECORD_BYTES);
  }

  private async extendedBody(name: 'HET' | 'BET', key: number): Promise<Uint8Array> {
    const bytes = await this.stored(name);
    if (!hasMagic(bytes, `${name}\x1a`)) fail(containerWords.badTable, { table: name });
    const size = new Cursor(bytes, 8).u32();
    return this.unpack(
      name,
      decrypt(bytes.subarray(EXTENDED_PREFIX_BYTES, EXTENDED_PREFIX_BYTES + size), key),
      size,
    );
  }

  private async unpack(table: TableName, bytes: Uint8Array, size: number): Promise<Uint8Array> {
    if (bytes.length >= size) return bytes;
    checkTableSize(size);
    const unpacked = new Uint8Array(size);
    const written = await decoderFor(bytes[0] ?? 0)
      .then((decode) => decode(bytes.subarray(1), unpacked))
      .catch(() => 0);
    return written === size ? unpacked : fail(containerWords.badTable, { table });
  }
}
