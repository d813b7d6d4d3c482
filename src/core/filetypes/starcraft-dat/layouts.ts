import { u16, u32, u8 } from '../shared/records/record';

/**
 * Each file holds one column after another. A column is its name, then `:bytes` unless a value is one byte, then
 * `[first-last]` if only those rows are stored. Names joined by `+` have their values side by side.
 */
const LAYOUTS: Record<string, [rowCount: number, columns: string]> = {
  units: [
    228,
    `flingy subunit1:2 subunit2:2 infestation:2[106-201] constructionImage:4 direction hasShields shields:2
    hitPoints:4 elevation movementFlags rank computerIdle humanIdle returnToIdle attackUnit attackMove
    groundWeapon groundHits airWeapon airHits aiFlags flags:4 seekRange sight armorUpgrade size armor rightClick
    readySound:2[0-105] whatFirst:2 whatLast:2 annoyedFirst:2[0-105] annoyedLast:2[0-105] yesFirst:2[0-105]
    yesLast:2[0-105] placementWidth+placementHeight:2 addonX+addonY:2[106-201]
    extentLeft+extentUp+extentRight+extentDown:2 portrait:2 minerals:2 gas:2 buildTime:2 requirements:2
    groupFlags supplyGiven supplyUsed spaceUsed spaceGiven buildScore:2 killScore:2 mapString:2 broodWar
    availability:2`,
  ],
  weapons: [
    130,
    `label:2 flingy:4 unused targets:2 minRange:4 maxRange:4 upgrade damageType behaviour lifetime explosion
    innerSplash:2 middleSplash:2 outerSplash:2 damage:2 bonus:2 cooldown factor angle spin forwardOffset
    upOffset errorText:2 icon:2`,
  ],
  upgrades: [
    61,
    `minerals:2 mineralStep:2 gas:2 gasStep:2 time:2 timeStep:2 requirements:2 icon:2 label:2 race levels
    broodWar`,
  ],
  techdata: [
    44,
    `minerals:2 gas:2 time:2 energy:2 researchRequirements:2 useRequirements:2 icon:2 label:2 race researched
    broodWar`,
  ],
  flingy: [209, 'sprite:2 speed:4 acceleration:2 haltDistance:4 turnRadius unused control'],
  sprites: [517, 'image:2 healthBar[130-516] unused visible circle[130-516] circleOffset[130-516]'],
  images: [
    999,
    `grp:4 turns clickable fullScript drawCloaked drawFunction remap script:4 shieldOverlay:4 attackOverlay:4
    damageOverlay:4 specialOverlay:4 landingOverlay:4 liftOffOverlay:4`,
  ],
  sfxdata: [1144, 'file:4 priority flags lengthAdjust:2 minVolume'],
  portdata: [110, 'idle:4 talking:4 idleChange talkingChange idleUnknown talkingUnknown'],
  mapdata: [65, 'file:4'],
  orders: [
    189,
    `label:2 useWeaponTargeting flag2 flag3 flag4 flag5 canBeInterrupted flag7 canBeQueued flag9
    canBeObstructed flag11 flag12 weapon tech animation icon:2 requirements:2 obscuredOrder`,
  ],
};

export interface DatColumn {
  name: string;
  size: 1 | 2 | 4;
  first: number;
  last: number;
  /** Of a row's value. */
  offsetOf(row: number): number;
}

export interface DatLayout {
  rowCount: number;
  size: number;
  columns: DatColumn[];
}

export function datLayoutOf(name: string): DatLayout {
  const [rowCount, text] = LAYOUTS[name];
  let end = 0;
  const columns = [...text.matchAll(/([\w+]+)(?::(\d))?(?:\[(\d+)-(\d+)\])?/g)].flatMap(
    ([, joined, bytes = 1, from = 0, to = rowCount - 1]) => {
      const [names, start] = [joined.split('+'), end];
      const [size, first, last] = [Number(bytes) as DatColumn['size'], Number(from), Number(to)];
      end += (last - first + 1) * names.length * size;
      return names.map((column, place): DatColumn => ({
        name: column,
        size,
        first,
        last,
        offsetOf: (row) => start + ((row - first) * names.length + place) * size,
      }));
    },
  );
  return { rowCount, size: end, columns };
}

export const VALUES = { 1: u8, 2: u16, 4: u32 };

/** Undefined for a row that the column leaves out. */
export function readValue(
  bytes: Uint8Array,
  { size, first, last, offsetOf }: DatColumn,
  row: number,
): number | undefined {
  return row < first || row > last ? undefined : VALUES[size].read(bytes, offsetOf(row));
}
