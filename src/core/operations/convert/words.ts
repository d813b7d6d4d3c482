import { defineWords } from '../../base/wording';

export const words = defineWords({
  colorsRounded: [
    'Colours change slightly, since the format cannot hold them all ({{decibels}} dB).',
    '该格式存不下全部颜色，颜色会略有变化（{{decibels}} dB）。',
    '該格式存不下全部顏色，顏色會略有變化（{{decibels}} dB）。',
  ],
  colorsSuffer: [
    'Colours change visibly, since the format or its palette cannot hold them ({{decibels}} dB).',
    '该格式或其调色板存不下这些颜色，颜色会明显改变（{{decibels}} dB）。',
    '該格式或其調色盤存不下這些顏色，顏色會明顯改變（{{decibels}} dB）。',
  ],
  otherSize: [
    'The size changes from {{from}} to {{to}}.',
    '尺寸由 {{from}} 变为 {{to}}。',
    '尺寸由 {{from}} 變為 {{to}}。',
  ],
  scaled: [
    'It is scaled from {{to}} to {{from}}.',
    '图片由 {{to}} 缩放为 {{from}}。',
    '圖片由 {{to}} 縮放為 {{from}}。',
  ],
  noModel: [
    'The file that it replaces cannot be read as its name says, so the usual format is used.',
    '被替换的文件无法按其扩展名读取，因此使用常用格式。',
    '被取代的檔案無法依其副檔名讀取，因此使用常用格式。',
  ],
  severalSources: [
    'Several changed files are meant for this one. Bring only one of them.',
    '有多个修改过的文件都对应这个文件，请只保留其中一个。',
    '有多個修改過的檔案都對應這個檔案，請只保留其中一個。',
  ],
  noSuchFormat: [
    'There is no picture format “{{format}}”. These exist: {{known}}.',
    '没有“{{format}}”这种图片格式。可用的有：{{known}}。',
    '沒有「{{format}}」這種圖片格式。可用的有：{{known}}。',
  ],
  alphaWiped: [
    'The old transparency is lost, and with it any team colour.',
    '原有的透明度会丢失，队伍颜色也会随之消失。',
    '原有的透明度會遺失，隊伍顏色也會隨之消失。',
  ],
  hiddenColorsChange: [
    'The colours of its transparent parts change too. The game may show them.',
    '透明部分的颜色也会改变，游戏里可能看得到。',
    '透明部分的顏色也會改變，遊戲裡可能看得到。',
  ],
  hiddenColorsLost: [
    'The format cannot hold the colours of its transparent parts, so their change is left out.',
    '该格式存不下透明部分的颜色，这部分修改不会写入。',
    '該格式存不下透明部分的顏色，這部分修改不會寫入。',
  ],
  noSoundModel: [
    'The sound that it replaces cannot be read, so it is stored at {{rate}} Hz.',
    '被替换的声音无法读取，因此以 {{rate}} Hz 存储。',
    '被取代的聲音無法讀取，因此以 {{rate}} Hz 儲存。',
  ],
});
