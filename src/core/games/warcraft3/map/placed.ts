import { hasMagic, toByteString } from '../../../base/bytes';
import { Cursor } from '../../../base/cursor';
import { fail, ReliquaryError } from '../../../base/problems';
import { decodeText } from '../../../base/text';
import { words as filetypeWords } from '../../../filetypes/words';
import { checkCardItems } from '../../shared/mapCard';

/** In the world's units: x goes east and y north. */
export interface PlacedUnit {
  id: string;
  x: number;
  y: number;
  owner: number;
}

export interface Region {
  name: string;
  west: number;
  south: number;
  east: number;
  north: number;
}

/** On a square of 256 with y down, in which the playable area is centred. */
export interface MinimapIcon {
  kind?: 'goldMines' | 'startLocations';
  x: number;
  y: number;
}

const damaged = (format: string): never => fail(filetypeWords.damagedAssetData, { format });

/** The length of a list whose items have at least `leastBytes` each. */
function countIn(cursor: Cursor, leastBytes: number, format: string): number {
  const count = cursor.u32();
  if (count * leastBytes > cursor.remaining) damaged(format);
  checkCardItems(count);
  return count;
}

/** For the lists that start with a version and their length. */
function openList(
  bytes: Uint8Array,
  format: string,
  lastVersion: number,
  leastBytes: number,
): [cursor: Cursor, count: number, version: number] {
  const cursor = new Cursor(bytes);
  const version = cursor.u32();
  if (version > lastVersion) fail(filetypeWords.notThisFormat, { format });
  return [cursor, countIn(cursor, leastBytes, format), version];
}

function openDoo(bytes: Uint8Array): { cursor: Cursor; subversion: number; count: number } {
  if (!hasMagic(bytes, 'W3do')) fail(filetypeWords.notThisFormat, { format: 'DOO' });
  const cursor = new Cursor(bytes, 8);
  return { cursor, subversion: cursor.u32(), count: countIn(cursor, 40, 'DOO') };
}

export const countDoodads = (bytes: Uint8Array): number => openDoo(bytes).count;
export const countCameras = (bytes: Uint8Array): number => openList(bytes, 'W3C', 0, 41)[1];
export const countSounds = (bytes: Uint8Array): number => openList(bytes, 'W3S', 3, 71)[1];

function unitsOf(bytes: Uint8Array, hasSkins: boolean): { units: PlacedUnit[]; spare: number } {
  const { cursor, subversion, count } = openDoo(bytes);
  const skipList = (itemBytes: number): void => void cursor.skip(cursor.u32() * itemBytes);

  const units = Array.from({ length: count }, (): PlacedUnit => {
    const id = toByteString(cursor.bytes(4));
    const [x, y] = [cursor.skip(4).f32(), cursor.f32()];
    const owner = cursor.skip(hasSkins ? 25 : 21).u32();
    cursor.skip(subversion >= 11 ? 14 : 10); // life, mana, item table
    for (let drops = cursor.u32(); drops > 0; drops--) skipList(8);
    cursor.skip(subversion >= 10 ? 24 : 12); // gold, sight, level, attributes
    skipList(8); // items
    skipList(12); // abilities
    const randomMode = cursor.i32();
    if (randomMode === 2) skipList(8);
    else cursor.skip([4, 8][randomMode] ?? 0);
    if (subversion >= 8) cursor.skip(12); // colour, waygate, serial number
    return { id, x, y, owner };
  });
  return { units, spare: cursor.remaining };
}

/** Since 1.32 each unit has a skin, which the version does not announce. So both layouts are tried. */
export function readUnits(bytes: Uint8Array): PlacedUnit[] {
  openDoo(bytes);
  for (const hasSkins of [false, true]) {
    try {
      const { units, spare } = unitsOf(bytes, hasSkins);
      if (spare < 4 || units.length === 0) return units;
    } catch (error) {
      if (!(error instanceof ReliquaryError)) throw error;
    }
  }
  return damaged('DOO');
}

export function readRegions(bytes: Uint8Array): Region[] {
  const [cursor, length, version] = openList(bytes, 'W3R', 5, 21);
  if (length > 0 && version !== 5)
    fail(filetypeWords.unsupportedVariant, { format: 'W3R', variant: `v${version}` });
  return Array.from({ length }, () => {
    const [west, south, east, north] = [cursor.f32(), cursor.f32(), cursor.f32(), cursor.f32()];
    const name = decodeText(cursor.zeroTerminated(), 'utf-8');
    cursor.skip(8).zeroTerminated(); // number, weather, sound
    cursor.skip(4); // colour
    return { name, west, south, east, north };
  });
}

export function readMinimapIcons(bytes: Uint8Array): MinimapIcon[] {
  const [cursor, length] = openList(bytes, 'MMP', 0, 16);
  return Array.from({ length }, () => {
    const [kind, x, y] = [cursor.u32(), cursor.i32(), cursor.i32(), cursor.u32()];
    return { kind: (['goldMines', undefined, 'startLocations'] as const)[kind], x, y };
  });
}
