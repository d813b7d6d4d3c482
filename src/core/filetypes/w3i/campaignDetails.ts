import { DetailsReader, type Details, type Field } from './detailsReader';

const OPENING: Field[] = [
  [8], // times saved, editor version
  ['title'],
  ['difficulty'],
  ['author'],
  ['description'],
];

const BEFORE_CHAPTERS: Field[] = [
  [8], // flags, background number
  ['path'], // background
  ['path'], // minimap
  [4], // sound number
  ['path'], // sound
  [24], // fog, race of the interface
  [4, 2], // background version
];

const CHAPTER: Field[] = [[4], ['chapter'], ['chapterTitle'], ['path']];
const MOST_CHAPTERS = 4096;
const NEWEST_VERSION = 2;

/** Reads `war3campaign.w3f` as far as its last text. */
export function readCampaignDetails(bytes: Uint8Array): Details {
  const reader = new DetailsReader(bytes, 'W3F');
  reader.read(OPENING);
  return reader.finish(reader.version <= NEWEST_VERSION, () => {
    reader.read(BEFORE_CHAPTERS);
    reader.readList(MOST_CHAPTERS, (number) => reader.read(CHAPTER, number));
  });
}
