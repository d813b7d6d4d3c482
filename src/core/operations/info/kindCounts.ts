import type { Wording } from '../../base/wording';
import type { FileKind } from '../../contracts/fileType';

/** In the order in which an overview lists them. */
export const kindCounts: Record<FileKind, Wording> = {
  picture: ['{{count}} pictures', '{{count}} 张图片', '{{count}} 張圖片', '1 picture'],
  sprite: ['{{count}} sprites', '{{count}} 个精灵图', '{{count}} 個精靈圖', '1 sprite'],
  sound: ['{{count}} sounds', '{{count}} 个声音', '{{count}} 個聲音', '1 sound'],
  model: ['{{count}} models', '{{count}} 个模型', '{{count}} 個模型', '1 model'],
  video: ['{{count}} videos', '{{count}} 个视频', '{{count}} 部影片', '1 video'],
  archive: ['{{count}} archives', '{{count}} 个资源包', '{{count}} 個資源包', '1 archive'],
  table: ['{{count}} tables', '{{count}} 个表格', '{{count}} 個表格', '1 table'],
  text: ['{{count}} texts', '{{count}} 个文本', '{{count}} 個文字檔', '1 text'],
  map: ['{{count}} files of map data', '{{count}} 个地图数据', '{{count}} 個地圖資料', '1 file of map data'],
  palette: ['{{count}} palettes', '{{count}} 个调色板', '{{count}} 個調色盤', '1 palette'],
  program: ['{{count}} programs', '{{count}} 个程序', '{{count}} 個程式', '1 program'],
  other: ['{{count}} other files', '{{count}} 个其他文件', '{{count}} 個其他檔案', '1 other file'],
};
