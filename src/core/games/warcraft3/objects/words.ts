import { defineWords } from '../../../base/wording';

export const words = defineWords({
  lacksStockObjects: [
    'The game’s own names and values are in its archives. To see them, also open War3Patch.mpq, War3x.mpq and War3xLocal.mpq from the folder of Warcraft III 1.29 or older.',
    '游戏自带的名称和数值在它的资源包里。要查看它们，请同时打开魔兽争霸 III（1.29 或更早）文件夹中的 War3Patch.mpq、War3x.mpq 和 War3xLocal.mpq。',
    '遊戲內建的名稱和數值在它的資源包裡。要查看它們，請同時開啟魔獸爭霸 III（1.29 或更早）資料夾中的 War3Patch.mpq、War3x.mpq 和 War3xLocal.mpq。',
  ],
  noSuchKind: [
    '“{{kind}}” is no kind of object. The kinds are {{kinds}}.',
    '“{{kind}}”不是物体的种类。种类有：{{kinds}}。',
    '「{{kind}}」不是物件的種類。種類有：{{kinds}}。',
  ],
  objectUnknown: [
    'No object of this kind has the id “{{id}}”. An id has four characters, and their case counts.',
    '没有 ID 为“{{id}}”的此类物体。ID 由四个字符组成，区分大小写。',
    '沒有 ID 為「{{id}}」的此類物件。ID 由四個字元組成，區分大小寫。',
  ],
  objectIdTaken: [
    'Another object has the id {{id}}.',
    'ID {{id}} 已被其他物体使用。',
    'ID {{id}} 已被其他物件使用。',
  ],
  noFreeId: ['No id of this kind is free.', '此类 ID 已全部用完。', '此類 ID 已全部用完。'],
  notItsField: [
    '{{id}} has no field “{{field}}”.',
    '{{id}} 没有字段“{{field}}”。',
    '{{id}} 沒有欄位「{{field}}」。',
  ],
  fieldLacksLevels: [
    'The field {{field}} has no levels.',
    '字段 {{field}} 不分等级。',
    '欄位 {{field}} 不分等級。',
  ],
  noSuchLevel: [
    'The field {{field}} needs a level from 1 to {{count}}.',
    '字段 {{field}} 需要 1 至 {{count}} 之间的等级。',
    '欄位 {{field}} 需要 1 至 {{count}} 之間的等級。',
  ],
  nothingToInherit: [
    'This archive’s own files take the place of the game’s, so there is no value to go back to. Give one.',
    '此资源包自己的文件取代了游戏的文件，因此没有可以恢复的默认值。请填写一个值。',
    '此資源包自己的檔案取代了遊戲的檔案，因此沒有可以還原的預設值。請填寫一個值。',
  ],
  refusedAt: ['({{place}})', '（{{place}}）', '（{{place}}）'],
  objectFileUnread: [
    '{{path}} cannot be read, so nothing can be stored in it.',
    '无法读取 {{path}}，因此不能向其中写入。',
    '無法讀取 {{path}}，因此不能寫入其中。',
  ],
  noPlaceForField: [
    'This archive is no map, so only what its own tables and text files hold can be changed.',
    '此资源包不是地图，因此只能修改它自己的表格和文本文件中已有的内容。',
    '此資源包不是地圖，因此只能修改它自己的表格和文字檔中已有的內容。',
  ],
  notRemovable: [
    '{{id}} is not made by this map’s object data, so it cannot be deleted here.',
    '{{id}} 不是由此地图的物体数据创建的，因此不能在此删除。',
    '{{id}} 不是由此地圖的物件資料建立的，因此不能在此刪除。',
  ],
});
