import { viewOf } from '../../../base/bytes';
import { problem } from '../../../base/problems';
import { warned, type FileCheck, type Finding } from '../../../contracts/rules';
import {
  mayBeEmpty,
  readScenario,
  UNIT_BYTES,
  type Scenario,
  type SectionName,
} from '../../../filetypes/chk/sections';
import { StringTable } from '../../../filetypes/chk/stringTable';
import { stringUses, UNITS } from '../../../filetypes/chk/stringUses';
import { words } from './words';

const ALWAYS: SectionName[] = [
  'VER ',
  'VCOD',
  'OWNR',
  'SIDE',
  'ERA ',
  'DIM ',
  'MTXM',
  'UNIT',
  'THG2',
  'SPRP',
  'FORC',
];
/** A melee game reads none of the rest. */
const FOR_SETTINGS: SectionName[] = ['PUNI', 'UPRP', 'MRGN', 'TRIG', 'MBRF'];
const CLASSIC: SectionName[] = ['UNIS', 'UPGR', 'PTEC', 'UPGS', 'TECS'];
const EXPANDED: SectionName[] = ['UNIx', 'PUPx', 'PTEx', 'UPGx', 'TECx'];
const FIRST_BROOD_WAR = 205;
const UNIT_TYPE_AT = 8;
/** More would tell nothing new. */
const MOST_STRAYS = 200;

/** Placed units and texts that lead past the game's tables. */
function strayIndexes(scenario: Scenario): Finding[] {
  const units = new Set<number>();
  for (const { data } of scenario.sections.UNIT ?? [])
    for (let at = UNIT_TYPE_AT; at < data.length; at += UNIT_BYTES)
      units.add(viewOf(data).getUint16(at, true));
  const strings = new StringTable(scenario);
  const lost = stringUses(scenario).filter(
    ({ id, where }) => where && strings.layers.length > 0 && !strings.has(id),
  );
  return [
    ...[...units]
      .filter((id) => id >= UNITS)
      .map((id) => problem(words.noSuchUnitType, { id: String(id), last: UNITS - 1 })),
    ...lost.map(({ id, where }) => problem(words.stringPastTable, { id: String(id), where: where! })),
  ]
    .slice(0, MOST_STRAYS)
    .map(warned);
}

/** Protectors add copies of the wrong size on purpose, so only a section without a valid one is at fault. */
export const checkScenario: FileCheck = (bytes) => {
  const scenario = readScenario(bytes);
  const { sections, passedOver } = scenario;
  const version = sections['VER ']?.at(-1);
  const isBroodWar = version && viewOf(version.data).getUint16(0, true) >= FIRST_BROOD_WAR;
  const always: SectionName[] = [
    ...ALWAYS,
    sections.STRx ? 'STRx' : 'STR ',
    ...(isBroodWar ? (['COLR'] as const) : []),
  ];
  const needed = [...always, ...FOR_SETTINGS, ...(isBroodWar ? EXPANDED : version ? CLASSIC : [])];
  const faulty = needed.filter(
    (name) => !sections[name] && !(passedOver.get(name) === 0 && mayBeEmpty(name)),
  );
  const lacking = faulty.flatMap((name) => (passedOver.has(name) ? [] : name.trim())).join(', ');
  return [
    ...faulty
      .filter((name) => passedOver.has(name))
      .map((name): Finding => ({
        level: always.includes(name) ? 'error' : 'warning',
        problem: problem(words.sectionMisfits, { section: name.trim(), size: passedOver.get(name)! }),
      })),
    ...(lacking ? [warned(problem(words.sectionsLacking, { sections: lacking }))] : []),
    ...strayIndexes(scenario),
  ];
};
