import { archiveTarget, holed } from '../../../testing/fuzzTargets';
import { buildHashedGdf } from './fixtures';

const files = [
  { name: '資料\\功.txt', data: holed },
  { name: 'a/raw', data: 'a short one' },
  { name: 'empty' },
];

export const fuzzTargets = () => [
  archiveTarget('hashed GDF', buildHashedGdf, { files, codePage: 'big5', patchSteps: [':1', 'A a/raw'] }),
];
