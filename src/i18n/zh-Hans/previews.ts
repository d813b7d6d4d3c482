import type { TranslationOf } from '../en';
import type { previews as english } from '../en/previews';

export const previews: TranslationOf<typeof english> = {
  'preview.failed': '无法预览，下面是它的原始字节。',
  'picture.zoomIn': '放大',
  'picture.zoomOut': '缩小',
  'picture.fit': '适应窗格',
  'picture.mipLevel': 'Mip 层级',
  'picture.savePng': '保存为 PNG',
  'gallery.count': '{{count}} 个图片、精灵图和模型',
  'gallery.empty': '这里没有图片。',

  'sprite.play': '播放',
  'sprite.pause': '暂停',
  'sprite.frame': '帧',
  'sprite.direction': '方向',
  'sprite.sheet': '显示所有帧',
  'sprite.saveFrame': '保存当前帧',
  'sprite.saveSheet': '保存整张帧图',
  'sprite.width': '宽度',
  'sprite.widthHint': '文件里没有记录宽度。画面歪斜时请调整这个值。',
  'palette.label': '调色板',
  'palette.grey': '灰度',
  'palette.pick': '使用调色板文件…',
  'palette.missing':
    '精灵图本身不含颜色。请同时打开游戏的主资源包，或把调色板（pal.dat、.pal、.wpe）拖到这里。',
  'palette.supplied': '精灵图现在使用调色板 {{name}}。',

  'sound.channels': '{{count}} 声道',
  'sound.autoplay': '选中即播放，在目录树里按 ↑ ↓ 就能逐个试听',

  'text.content': '内容',
  'text.encoding': '编码',
  'text.editHint': '输入的内容会加入待保存的修改。',
  'text.readOnly': '只读',
  'text.refused': '这次编辑没有加入待保存的修改。',
  'text.discard': '放弃这次编辑',
  'text.find': '查找',
  'text.next': '下一个',
  'text.previous': '上一个',
  'text.selectAll': '全部选中',
  'text.matchCase': '区分大小写',
  'text.regexp': '正则表达式',
  'text.byWord': '全词匹配',
  'text.replaceWith': '替换为',
  'text.replace': '替换',
  'text.replaceAll': '全部替换',

  'table.asText': '显示为文本',
  'table.asTable': '显示为表格',
  'table.export': '导出为 CSV',
};
