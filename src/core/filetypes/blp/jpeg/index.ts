import { Cursor } from '../../../base/cursor';
import { fail, ReliquaryError } from '../../../base/problems';
import { MAX_JPEG_SCANS } from '../../shared/limits';
import { EntropyReader, type HuffmanTable, isRestartMarker } from './entropy';
import { damagedJpeg, type JpegFrame, readFrame, type Size } from './frame';
import { Marker } from './markers';
import { toPlane } from './samples';
import { Scan } from './scan';
import { words as filetypeWords } from '../../words';
import { words } from './words';

export interface JpegComponents extends Size {
  planes: Uint8Array[];
  /** False where the data breaks off, which leaves the rest grey. */
  isWhole: boolean;
}

const bigEndian16 = (cursor: Cursor): number => (cursor.u8() << 8) | cursor.u8();

function nextMarker(cursor: Cursor): number {
  while (cursor.remaining >= 2) {
    if (cursor.u8() !== 0xff) continue;
    const marker = cursor.data[cursor.position];
    if (marker !== 0 && marker !== 0xff && !isRestartMarker(marker)) return cursor.u8();
  }
  return Marker.end;
}

function readQuantizers(cursor: Cursor, quantizers: Map<number, Uint16Array>): void {
  while (cursor.remaining > 0) {
    const slot = cursor.u8();
    const steps = Uint16Array.from({ length: 64 }, () => (slot >> 4 ? bigEndian16(cursor) : cursor.u8()));
    quantizers.set(slot & 15, steps);
  }
}

function readHuffmanTables(cursor: Cursor, tables: Map<number, HuffmanTable>): void {
  while (cursor.remaining > 0) {
    const slot = cursor.u8();
    const counts = cursor.bytes(16);
    tables.set(slot, { counts, symbols: cursor.bytes(counts.reduce((sum, codes) => sum + codes, 0)) });
  }
}

function readsToItsEnd(scan: Scan, restartInterval: number): boolean {
  try {
    scan.read(restartInterval);
    return true;
  } catch (error) {
    if (error instanceof ReliquaryError) return false;
    throw error;
  }
}

/**
 * The components of a sequential or progressive JPEG, untransformed. Browsers and jpeg-js take four
 * components for CMYK and fold them into three, which destroys a BLP's alpha.
 */
export function decodeJpegComponents(bytes: Uint8Array, crop: Size): JpegComponents {
  const cursor = new Cursor(bytes);
  if (cursor.u8() !== 0xff || cursor.u8() !== Marker.start) damagedJpeg();
  const quantizers = new Map<number, Uint16Array>();
  const tables = new Map<number, HuffmanTable>();
  let frame: JpegFrame | undefined;
  let restartInterval = 0;
  let scans = 0;
  let isWhole = true;
  for (let marker = nextMarker(cursor); isWhole && marker !== Marker.end; marker = nextMarker(cursor)) {
    const segment = cursor.bytes(Math.max(0, bigEndian16(cursor) - 2));
    if (marker === Marker.quantizers) readQuantizers(new Cursor(segment), quantizers);
    else if (marker === Marker.huffmanTables) readHuffmanTables(new Cursor(segment), tables);
    else if (marker === Marker.restartInterval) restartInterval = bigEndian16(new Cursor(segment));
    else if (marker === Marker.scan) {
      if (++scans > MAX_JPEG_SCANS) fail(words.tooManyJpegScans, { limit: MAX_JPEG_SCANS });
      const reader = new EntropyReader(bytes, cursor.position);
      isWhole = readsToItsEnd(new Scan(frame ?? damagedJpeg(), segment, tables, reader), restartInterval);
      cursor.seek(reader.position);
    } else if (marker >= Marker.baseline && marker <= Marker.lastFrameKind) {
      if (marker > Marker.progressive) {
        fail(filetypeWords.unsupportedVariant, { format: 'JPEG', variant: `SOF${marker - Marker.baseline}` });
      }
      frame = frame ? damagedJpeg() : readFrame(segment, marker === Marker.progressive, bytes.length, crop);
    }
  }
  if (!frame || scans === 0) damagedJpeg();
  const planes = frame.components.map((component) =>
    toPlane(frame, component, quantizers.get(component.quantizerSlot) ?? damagedJpeg()),
  );
  return { ...frame.visible, planes, isWhole };
}
