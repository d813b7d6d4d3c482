import type { Wording } from '../../../core/base/wording';
import type { Race } from '../../../core/contracts/mapInfo';

export const words = {
  Human: ['Human', '人族', '人類'],
  Orc: ['Orc', '兽族', '獸人'],
  Undead: ['Undead', '不死族', '不死族'],
  'Night Elf': ['Night Elf', '暗夜精灵', '夜精靈'],
  Zerg: ['Zerg', '虫族', '蟲族'],
  Terran: ['Terran', '人族', '人類'],
  Protoss: ['Protoss', '神族', '神族'],
} as const satisfies Record<Race, Wording>;
