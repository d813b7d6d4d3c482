import { archiveTarget, holed, text } from '../../../testing/fuzzTargets';
import { buildIndexedGdf } from './fixtures';

const files = [
  { name: '資料\\功.txt', data: holed, stream: 'zlib' },
  { name: 'raw', data: text.subarray(0, 300), stream: 'deflate' },
  { name: 'a/gzip', data: 'a short one', stream: 'gzip' },
  { name: 'false flag', data: 'plain bytes', reserved: 1 },
  { name: 'empty' },
];

export const fuzzTargets = () => [
  archiveTarget('indexed GDF', buildIndexedGdf, { files, alignment: 16 }),
  archiveTarget('indexed GDF, index first', buildIndexedGdf, {
    files,
    alignment: 1,
    indexFirst: true,
    lengthMeans: 'stored',
  }),
];
