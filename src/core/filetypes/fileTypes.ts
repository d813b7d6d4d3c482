export type FileKind =
  | 'picture'
  | 'sprite'
  | 'palette'
  | 'sound'
  | 'video'
  | 'text'
  | 'table'
  | 'model'
  | 'map'
  | 'archive'
  | 'program'
  | 'other';

const EXTENSIONS: Record<Exclude<FileKind, 'other'>, string> = {
  picture: 'blp dds tga pcx png jpg jpeg gif bmp webp ico',
  sprite: 'dc6 dcc grp cel cl2',
  palette: 'pal pl2 wpe',
  sound: 'wav mp3 ogg flac',
  video: 'smk bik avi ogv mp4 webm',
  text:
    'txt ini cfg conf log md json csv js css j ai pld lua galaxy xml xsd html htm svg rtf toc fdf wts mdl ' +
    'lst fx hlsl bat sc2layout sc2style sc2components stormlayout',
  table: 'slk dbc db2 tbl tsv',
  model: 'mdx m2 m3 m3a wmo skin anim cof',
  map:
    'chk w3e w3i w3f w3r w3c w3s w3u w3t w3a w3b w3d w3h w3q doo wpm shd mmp wtg wct imp ' +
    'ds1 dt1 dun til min sol adt wdt wdl cv5 vx4 vr4 vf4 pud',
  archive:
    'mpq gdf zip 7z rar gz w3m w3x w3n scm scx sv hsv sc2map sc2mod sc2replay s2ma stormreplay stormmap',
  program: 'exe dll snp ocx mix asi flt m3d',
};

const KINDS = new Map(
  Object.entries(EXTENSIONS).flatMap(([kind, list]) =>
    list.split(' ').map((extension) => [extension, kind as FileKind] as const),
  ),
);

/** `extension` is in lower case, without the dot. */
export function kindOfExtension(extension: string): FileKind {
  return KINDS.get(extension) ?? 'other';
}
