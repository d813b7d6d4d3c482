import type { FileKind, FileType } from '../contracts/fileType';
import { audio } from './audio';
import { blp } from './blp';
import { cel } from './cel';
import { chk } from './chk';
import { csv } from './csv';
import { dbc } from './dbc';
import { dc6 } from './dc6';
import { dcc } from './dcc';
import { dds } from './dds';
import { diablo2Bin } from './diablo2-bin';
import { ent } from './ent';
import { fdf } from './fdf';
import { grp } from './grp';
import { gulongMap } from './gulong-map';
import { gulongRecord } from './gulong-record';
import { image } from './image';
import { imp } from './imp';
import { m2 } from './m2';
import { mdx } from './mdx';
import { palette } from './palette';
import { palettePack } from './palette-pack';
import { pcx } from './pcx';
import { pic } from './pic';
import { profile } from './profile';
import { recognised } from './recognised';
import { script } from './script';
import { slk } from './slk';
import { starcraftDat } from './starcraft-dat';
import { tbl } from './tbl';
import { text } from './text';
import { tga } from './tga';
import { excelTxt, tsv, txt } from './tsv';
import { w3e } from './w3e';
import { w3i } from './w3i';
import { w3objects } from './w3objects';
import { wav } from './wav';
import { wmo } from './wmo';
import { wts } from './wts';
import { xml } from './xml';

/** Of two that have one extension or fit one file, the first wins. So the surest layouts come first. */
export const FILE_TYPES: readonly FileType[] = [
  gulongRecord,
  gulongMap,
  ent,
  pic,
  dc6,
  dcc,
  cel,
  grp,
  tbl,
  pcx,
  tga,
  audio,
  palette,
  palettePack,
  blp,
  dds,
  image,
  wav,
  mdx,
  m2,
  wmo,
  w3e,
  dbc,
  slk,
  starcraftDat,
  diablo2Bin,
  csv,
  tsv,
  excelTxt,
  w3objects,
  w3i,
  imp,
  chk,
  wts,
  script,
  profile,
  fdf,
  xml,
  text,
  txt,
  ...recognised,
];

const BY_EXTENSION = new Map(
  FILE_TYPES.toReversed().flatMap((type) => type.extensions.map((extension) => [extension, type])),
);
const BY_PATH = FILE_TYPES.filter((type) => type.paths);

/** `extension` is in lower case, without the dot. */
export function fileTypeOf(extension: string, path = ''): FileType | undefined {
  const lowerPath = path.toLowerCase();
  return BY_PATH.find(({ paths }) => paths!.test(lowerPath)) ?? BY_EXTENSION.get(extension);
}

export function kindOfExtension(extension: string, path?: string): FileKind {
  return fileTypeOf(extension, path)?.kind ?? 'other';
}

const TABLE_PATHS = new RegExp(
  BY_PATH.flatMap(({ kind, paths }) => (kind === 'table' ? paths!.source : [])).join('|'),
  'i',
);

/** Whether its place makes it a table, whatever its content looks like. */
export const isTableByPath = (path: string): boolean => TABLE_PATHS.test(path);

export const COMPANIONS = [...new Set(FILE_TYPES.flatMap(({ companion }) => companion ?? []))];
