import { templateOf, type Wording } from '../../core/base/wording';
import { currentLanguage } from '../../i18n';

/** The plain words in a variant's name. The rest, such as DXT1, is the same in every language. */
const TERMS: Wording[] = [
  ['-bit alpha', ' 位透明度', ' 位元透明度'],
  ['-bit', ' 位', ' 位元'],
  ['paletted', '索引色', '索引色'],
  ['grey', '灰度', '灰階'],
  ['raw', '未压缩', '未壓縮'],
  ['uncompressed', '未压缩', '未壓縮'],
  ['float', '浮点', '浮點'],
  [', ', '，', '，'],
];

/** The core names a variant in English, as the command line prints it: "BLP2 paletted, 8-bit alpha". */
export const formatName = (name: string): string =>
  TERMS.reduce((said, term) => said.replace(term[0], templateOf(term, currentLanguage())), name);
