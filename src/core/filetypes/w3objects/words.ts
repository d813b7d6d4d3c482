import { defineWords } from '../../base/wording';

export const words = defineWords({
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
  objectId: [
    'An object’s id has four letters or digits, such as h001.',
    '物体 ID 由四个字母或数字组成，例如 h001。',
    '物件 ID 由四個字母或數字組成，例如 h001。',
  ],
  objectHint: [
    'Another id moves the row to that object, or makes a new object.',
    '改为其他 ID 会把该行移到那个物体，或新建一个物体。',
    '改為其他 ID 會把該列移到那個物件，或新增一個物件。',
  ],
  baseHint: [
    'What the object is a copy of. For one of the game’s own, it is the same as Object.',
    '该物体的原型。游戏自带的物体，此列与 Object 相同。',
    '該物件的原型。遊戲內建的物件，此欄與 Object 相同。',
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
  fieldDemands: [
    'The game reads {{field}} only with {{column}} {{wanted}}.',
    '只有 {{column}} 为 {{wanted}} 时，游戏才能正确读取 {{field}}。',
    '只有 {{column}} 為 {{wanted}} 時，遊戲才能正確讀取 {{field}}。',
  ],
  fieldTwice: [
    '{{id}} cannot have {{field}} twice. Give one of the rows another Object, Field or Level, or delete it.',
    '{{id}} 不能有两个 {{field}}。请修改其中一行的 Object、Field 或 Level，或将其删除。',
    '{{id}} 不能有兩個 {{field}}。請修改其中一列的 Object、Field 或 Level，或將其刪除。',
  ],
  severalSets: [
    'This object keeps its changes in sets whose meaning is unknown, so it is read-only.',
    '此物体的修改分为含义未知的多组，因此为只读。',
    '此物件的修改分為含義不明的多組，因此為唯讀。',
  ],
  noChanges: [
    'This row changes no field yet. Fill in its Field first.',
    '该行还没有修改任何字段。请先填写 Field。',
    '該列還沒有修改任何欄位。請先填寫 Field。',
  ],
  unknownValueType: [
    'This field is of no known type, so it is kept as it is.',
    '此字段的类型未知，因此保持原样。',
    '此欄位的類型未知，因此保持原樣。',
  ],
  checkUnknownField: [
    '{{field}} is no field that Reliquary knows. Set its Type, and any Level and Data, before its Value.',
    'Reliquary 不认识字段 {{field}}。请先设置它的 Type（以及 Level 和 Data，如有），再填写 Value。',
    'Reliquary 不認識欄位 {{field}}。請先設定它的 Type（以及 Level 和 Data，如有），再填寫 Value。',
  ],
});
