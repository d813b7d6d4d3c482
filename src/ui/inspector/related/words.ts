import { defineWords } from '../../../core/base/wording';

export const words = defineWords({
  needs: ['Files that it needs', '它需要的文件', '它需要的檔案'],
  needsNone: ['It names no other file.', '它没有引用其他文件。', '它沒有參照其他檔案。'],
  notFound: ['(in no open archive)', '（不在任何已打开的资源包中）', '（不在任何已開啟的資源包中）'],
  inArchive: ['(in {{name}})', '（在 {{name}} 中）', '（在 {{name}} 中）'],
  extract: ['Extract with its files', '连同所需文件解压', '連同所需檔案解壓'],
  usedBy: ['Files that use it', '使用它的文件', '使用它的檔案'],
  usedByNone: [
    'No file in the open archives names it.',
    '已打开的资源包中没有文件引用它。',
    '已開啟的資源包中沒有檔案參照它。',
  ],
  search: [
    'Look through {{count}} files',
    '在 {{count}} 个文件中查找',
    '在 {{count}} 個檔案中尋找',
    'Look through one file',
  ],
  searching: [
    'Looking through {{count}} files…',
    '正在 {{count}} 个文件中查找…',
    '正在 {{count}} 個檔案中尋找…',
    'Looking through one file…',
  ],
  unreadable: [
    '{{count}} files could not be read, and may use it too.',
    '有 {{count}} 个文件无法读取，它们也可能使用它。',
    '有 {{count}} 個檔案無法讀取，它們也可能使用它。',
    'One file could not be read, and may use it too.',
  ],
});
