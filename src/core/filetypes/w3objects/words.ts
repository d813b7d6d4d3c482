import type { Words } from '../../base/wording';

export const words = {
  unknownVersion: [
    'This object data says that it is of version {{version}}. Only versions 1 to 3 are known.',
    '此物体数据的版本为 {{version}}，目前只支持版本 1 至 3。',
    '此物件資料的版本為 {{version}}，目前只支援版本 1 至 3。',
  ],
  namesObject: [
    'This column says which object the row belongs to. Change a name in its row’s Value.',
    '此列说明该行属于哪个物体。要改名称，请修改名称所在行的 Value。',
    '此欄說明該列屬於哪個物件。要改名稱，請修改名稱所在列的 Value。',
  ],
  fieldId: [
    'A field’s id has four letters or digits, such as uhpm.',
    '字段 ID 由四个字母或数字组成，例如 uhpm。',
    '欄位 ID 由四個字母或數字組成，例如 uhpm。',
  ],
  valueType: [
    'The type must be int, real, unreal or text.',
    '类型必须是 int、real、unreal 或 text。',
    '類型必須是 int、real、unreal 或 text。',
  ],
  levelHint: [
    'From 1; 0 for a field without levels',
    '从 1 开始；不分等级的字段为 0',
    '從 1 開始；不分等級的欄位為 0',
  ],
  dataHint: [
    '1 to 9 for an ability’s DataA to DataI; otherwise 0',
    '技能的 DataA 至 DataI 为 1 至 9，其余为 0',
    '技能的 DataA 至 DataI 為 1 至 9，其餘為 0',
  ],
  duplicateInstead: [
    'To add a field, duplicate a row of that object, then change its Field and Value.',
    '要添加字段，请复制该物体的一行，再修改其 Field 和 Value。',
    '要新增欄位，請複製該物件的一列，再修改其 Field 和 Value。',
  ],
  severalSets: [
    'This object keeps its changes in sets whose meaning is unknown, so it is read-only.',
    '此物体的修改分为含义未知的多组，因此为只读。',
    '此物件的修改分為含義不明的多組，因此為唯讀。',
  ],
  noChanges: [
    'This object changes no field in this file.',
    '此物体在本文件中没有修改任何字段。',
    '此物件在本檔案中沒有修改任何欄位。',
  ],
} as const satisfies Words;
