import { toByteString, viewOf } from '../../base/bytes';
import { fail } from '../../base/problems';
import { words } from './words';
import { words as filetypeWords } from '../words';

const HEADER_BYTES = 8;
export const [TRIGGER_BYTES, UNIT_BYTES, SPRITE_BYTES] = [2400, 36, 10];
export const MOST_TILES = 256 * 256;
const MOST_SECTIONS = 100_000;

const exactly =
  (...sizes: number[]) =>
  (size: number): boolean =>
    sizes.includes(size);
const holdsTriggers = (size: number): boolean => size % TRIGGER_BYTES === 0;

/** The sections that we read or that a map needs. The game ignores one of the wrong size, and protectors rely on that. */
const FITS = {
  'VER ': exactly(2),
  VCOD: exactly(1040),
  'DIM ': exactly(4),
  'ERA ': exactly(2),
  MTXM: (size: number) => size <= MOST_TILES * 2,
  UNIT: (size: number) => size % UNIT_BYTES === 0,
  THG2: (size: number) => size % SPRITE_BYTES === 0,
  OWNR: exactly(12),
  SIDE: exactly(12),
  SPRP: exactly(4),
  FORC: (size: number) => size <= 20,
  UNIS: exactly(4048),
  UNIx: exactly(4168),
  PUNI: exactly(5700),
  UPRP: exactly(1280),
  UPGR: exactly(1748),
  PUPx: exactly(2318),
  PTEC: exactly(912),
  PTEx: exactly(1672),
  UPGS: exactly(598),
  UPGx: exactly(794),
  TECS: exactly(216),
  TECx: exactly(396),
  COLR: exactly(8),
  MRGN: exactly(1280, 5100),
  SWNM: exactly(1024),
  'WAV ': exactly(2048),
  TRIG: holdsTriggers,
  MBRF: holdsTriggers,
  'STR ': () => true,
  STRx: () => true,
};

export type SectionName = keyof typeof FITS;

export const mayBeEmpty = (name: SectionName): boolean => FITS[name](0);

export interface ChkSection {
  /** Of its data, in the file. */
  start: number;
  data: Uint8Array;
}

export interface Scenario {
  /** In the order in which the game reads them. */
  sections: Partial<Record<SectionName, ChkSection[]>>;
  /** The sections follow each other up to the last byte, so one can grow without changing what the game reads. */
  isPlain: boolean;
  /** The file ends inside a section. Protectors do that too, after all that the game needs. */
  isCutShort: boolean;
  /** For each name that is not among `sections`, the size that its last copy claims. Zero may be a valid one. */
  passedOver: Map<SectionName, number>;
}

/** As the game walks them: a negative length jumps back. */
export function readScenario(bytes: Uint8Array): Scenario {
  const view = viewOf(bytes);
  const sections: Scenario['sections'] = {};
  const passedOver: Scenario['passedOver'] = new Map();
  const visited = new Set<number>();
  let [at, jumps] = [0, false];
  while (at >= 0 && at + HEADER_BYTES <= bytes.length && !visited.has(at)) {
    if (visited.add(at).size > MOST_SECTIONS) fail(words.tooManySections, { limit: MOST_SECTIONS });
    const name = toByteString(bytes.subarray(at, at + 4)) as SectionName;
    const length = view.getInt32(at + 4, true);
    const start = at + HEADER_BYTES;
    at = start + length;
    jumps ||= length < 0;
    if (name in FITS) passedOver.set(name, length);
    if (length <= 0 || !FITS[name]?.(length)) continue;
    // A section that the file cuts short is still better than no strings at all.
    if (at > bytes.length && (!name.startsWith('STR') || sections[name])) continue;
    (sections[name] ??= []).push({ start, data: bytes.subarray(start, at) });
  }
  if (Object.keys(sections).length === 0) fail(filetypeWords.notThisFormat, { format: 'CHK' });
  for (const name of Object.keys(sections)) passedOver.delete(name as SectionName);
  const isCutShort = at !== bytes.length && at + HEADER_BYTES > bytes.length;
  return { sections, passedOver, isCutShort, isPlain: !jumps && at === bytes.length };
}

/** A repeated section overwrites the start of those before it, so a short decoy leaves the rest in place. */
export function overlaid(layers: readonly ChkSection[]): Uint8Array {
  const whole = new Uint8Array(layers.reduce((most, { data }) => Math.max(most, data.length), 0));
  let filled = 0;
  for (const { data } of layers.toReversed()) {
    whole.set(data.subarray(filled), filled);
    filled = Math.max(filled, data.length);
  }
  return whole;
}
