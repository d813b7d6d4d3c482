import { hasMagic } from '../../base/bytes';

/** The magic ('?' is any byte), then the extensions that share it, the usual one first. */
const SIGNATURES: [magic: string, extensions: string][] = [
  ['BLP0', 'blp'],
  ['BLP1', 'blp'],
  ['BLP2', 'blp'],
  ['DDS |\0', 'dds'],
  ['\x89PNG', 'png'],
  ['\xff\xd8\xff', 'jpg'],
  ['GIF87a', 'gif'],
  ['GIF89a', 'gif'],
  ['BM????\0\0\0\0', 'bmp'],
  ['RIFF????WEBP', 'webp'],
  ['RIFF????WAVE', 'wav'],
  ['RIFF????AVI ', 'avi'],
  ['RIFF????PAL ', 'pal'],
  ['JASC-PAL', 'pal'],
  ['ID3\x02', 'mp3'],
  ['ID3\x03', 'mp3'],
  ['ID3\x04', 'mp3'],
  [`OggS${'?'.repeat(24)}\x80theora`, 'ogv'],
  ['OggS\0', 'ogg ogv'],
  ['fLaC', 'flac'],
  ['SMK2', 'smk'],
  ['SMK4', 'smk'],
  ['BIK????????\0', 'bik'],
  ['????ftyp', 'mp4'],
  ['MDLX', 'mdx'],
  ['MD20', 'm2'],
  ['MD21', 'm2'],
  ['43DM', 'm3 m3a'],
  ['33DM', 'm3 m3a'],
  ['SKIN???\0', 'skin'],
  ['REVM\x04\0\0\0\x11', 'wmo'],
  ['REVM\x04\0\0\0????DHPM', 'wdt'],
  ['REVM\x04\0\0\0', 'adt wdt wdl'],
  ['WDBC', 'dbc'],
  ['WDB2', 'db2 dbc'],
  ['W3E!', 'w3e'],
  ['W3do', 'doo'],
  ['MP3W', 'wpm'],
  ['WTG!', 'wtg'],
  ['HM3W', 'w3x w3m w3n'],
  ['MPQ\x1a', 'mpq gdf scm scx w3x w3m w3n sv hsv sc2map sc2mod s2ma stormmap'],
  ['MPQ\x1b', 'mpq sc2replay stormreplay sc2map s2ma'],
  ['PTCH', 'ptch'],
  ['PK\x03\x04', 'zip'],
  ['PK\x05\x06', 'zip'],
  ['7z\xbc\xaf', '7z'],
  ['Rar!\x1a', 'rar'],
  ['\x1f\x8b\x08', 'gz'],
  ['OTTO\0', 'otf'],
  ['\0\x01\0\0\0?\0\x80', 'ttf'],
  ['\0\x01\0\0\0?\x01\0\0\x04', 'ttf'],
  ['TYPE\x10\0\0\0WAR2', 'pud'],
  ['TYPE\x04\0\0\0', 'chk'],
  ['VER \x02\0\0\0', 'chk'],
  ['\x07\0\0\0\x06\0\0\0\0\0\0\0\0\0\0\0', 'dt1'],
  ['Woo!\x01', 'fnt'],
];

function matches(head: Uint8Array, magic: string): boolean {
  if (head.length < magic.length) return false;
  for (let at = 0; at < magic.length; at++) {
    if (magic[at] !== '?' && head[at] !== magic.charCodeAt(at)) return false;
  }
  return true;
}

function sniffProgram(head: Uint8Array, named: string): string | undefined {
  const peHeader = head[0x3c] | (head[0x3d] << 8);
  if (!hasMagic(head, 'MZ') || !hasMagic(head, 'PE\0\0', peHeader)) return undefined;
  if (['snp', 'ocx', 'mix', 'asi', 'flt', 'm3d'].includes(named)) return named;
  const isLibrary = head[peHeader + 23] & 0x20;
  return isLibrary ? 'dll' : 'exe';
}

export function sniffSignature(head: Uint8Array, named: string): string | undefined {
  const extensions = SIGNATURES.find(([magic]) => matches(head, magic))?.[1].split(' ');
  if (!extensions) return sniffProgram(head, named);
  return extensions.includes(named) ? named : extensions[0];
}
