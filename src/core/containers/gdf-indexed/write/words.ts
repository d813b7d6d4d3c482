import { defineWords } from '../../../base/wording';

export const words = defineWords({
  badAlignment: [
    'An alignment of {{alignment}} is not possible. Choose a power of two up to {{limit}}, such as 2048.',
    '不能按 {{alignment}} 对齐。请选一个不超过 {{limit}} 的 2 的幂，例如 2048。',
    '不能按 {{alignment}} 對齊。請選一個不超過 {{limit}} 的 2 的冪，例如 2048。',
  ],
  alignmentLowered: [
    'The data in this archive is aligned to {{inferred}} bytes. If the game relies on that, {{alignment}} will crash it.',
    '这个资源包的数据按 {{inferred}} 字节对齐。如果游戏依赖这一点，改成 {{alignment}} 会让它崩溃。',
    '這個資源包的資料按 {{inferred}} 位元組對齊。如果遊戲依賴這一點，改成 {{alignment}} 會讓它崩潰。',
  ],
  newAlignment: [
    'The new archive is aligned to {{alignment}} bytes, and a game that expects another value crashes. To be sure, start from the game’s own archive (--base), or set its value in Save with options (--align).',
    '新资源包按 {{alignment}} 字节对齐；如果游戏要求的是别的数值，就会崩溃。为保险起见，请以游戏自带的资源包为基础（--base），或在“保存选项”中设置它的数值（--align）。',
    '新資源包依 {{alignment}} 位元組對齊；如果遊戲要求的是別的數值，就會當機。為保險起見，請以遊戲內附的資源包為基礎（--base），或在「儲存選項」中設定它的數值（--align）。',
  ],
});
