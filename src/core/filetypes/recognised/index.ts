import { hasMagic } from '../../base/bytes';
import { Head, within } from '../../base/head';
import type { FileType } from '../../contracts/fileType';

function isCof(head: Head): boolean {
  const [layers, frames, directions] = [head.u8(0), head.u8(1), head.u8(2)];
  return head.u8(3) === 20 && head.size === 28 + 9 * layers + frames + frames * directions * layers;
}

function isDs1(head: Head): boolean {
  const sides = [head.u32(4), head.u32(8)];
  return (
    within(head.u32(0), 12, 18) &&
    sides.every((side) => within(side, 1, 512)) &&
    head.u32(12) <= 4 &&
    head.u32(16) <= 2 &&
    head.u32(20) < 64 &&
    (head.u32(20) === 0 || within(head.u8(24), 0x20, 0x7e)) &&
    head.size > sides[0] * sides[1] * 8
  );
}

function isProgram(head: Head, isLibrary: boolean): boolean {
  const peHeader = head.u16(0x3c);
  return (
    hasMagic(head.bytes, 'MZ') &&
    hasMagic(head.bytes, 'PE\0\0', peHeader) &&
    Boolean(head.u8(peHeader + 23) & 0x20) === isLibrary
  );
}

const list = (words: string): string[] => words.split(' ');

/** Types that are told apart and given an icon, but not decoded. One that gains a decoder moves to a folder of its own. */
export const recognised: FileType[] = [
  {
    kind: 'video',
    extensions: list('smk bik avi ogv mp4 webm'),
    signatures: [
      ['RIFF????AVI ', 'avi'],
      [`OggS${'?'.repeat(24)}\x80theora`, 'ogv'],
      ['SMK2', 'smk'],
      ['SMK4', 'smk'],
      ['BIK????????\0', 'bik'],
      ['????ftyp', 'mp4'],
    ],
  },
  {
    kind: 'model',
    extensions: list('m3 m3a skin anim cof'),
    signatures: [
      ['43DM', 'm3', 'm3a'],
      ['33DM', 'm3', 'm3a'],
      ['SKIN???\0', 'skin'],
    ],
    layouts: { cof: isCof },
  },
  {
    kind: 'other',
    extensions: list('tif tiff psd'),
    signatures: [
      ['II*\0', 'tif', 'tiff'],
      ['MM\0*', 'tif', 'tiff'],
      ['8BPS', 'psd'],
    ],
  },
  {
    kind: 'map',
    extensions: list(
      'w3r w3c w3s doo wpm shd mmp wtg wct ds1 dt1 dun til min sol adt wdt wdl cv5 vx4 vr4 vf4 pud',
    ),
    signatures: [
      ['REVM\x04\0\0\0????DHPM', 'wdt'],
      ['REVM\x04\0\0\0', 'adt', 'wdt', 'wdl'],
      ['W3do', 'doo'],
      ['MP3W', 'wpm'],
      ['WTG!', 'wtg'],
      ['TYPE\x10\0\0\0WAR2', 'pud'],
      ['\x07\0\0\0\x06\0\0\0\0\0\0\0\0\0\0\0', 'dt1'],
    ],
    layouts: { ds1: isDs1 },
  },
  {
    kind: 'archive',
    extensions: list(
      'mpq gdf zip 7z rar gz w3m w3x w3n scm scx sv hsv sc2map sc2mod sc2replay s2ma stormreplay stormmap',
    ),
    signatures: [
      ['HM3W', 'w3x', 'w3m', 'w3n'],
      ['MPQ\x1a', ...list('mpq gdf scm scx w3x w3m w3n sv hsv sc2map sc2mod s2ma stormmap')],
      ['MPQ\x1b', ...list('mpq sc2replay stormreplay sc2map s2ma')],
      ['GDF0', 'gdf'],
      ['GDF1', 'gdf'],
      ['GDF2', 'gdf'],
      ['PK\x03\x04', 'zip'],
      ['PK\x05\x06', 'zip'],
      ['7z\xbc\xaf', '7z'],
      ['Rar!\x1a', 'rar'],
      ['\x1f\x8b\x08', 'gz'],
    ],
  },
  {
    kind: 'program',
    extensions: list('exe dll snp ocx mix asi flt m3d'),
    layouts: {
      ...Object.fromEntries(
        list('snp ocx mix asi flt m3d').map((extension) => [
          extension,
          (head: Head, isNamedSo: boolean) => isNamedSo && hasMagic(head.bytes, 'MZ'),
        ]),
      ),
      exe: (head) => isProgram(head, false),
      dll: (head) => isProgram(head, true),
    },
  },
  {
    kind: 'other',
    extensions: list('ptch otf ttf fnt'),
    signatures: [
      ['PTCH', 'ptch'],
      ['OTTO\0', 'otf'],
      ['\0\x01\0\0\0?\0\x80', 'ttf'],
      ['\0\x01\0\0\0?\x01\0\0\x04', 'ttf'],
      ['Woo!\x01', 'fnt'],
    ],
  },
];
