import { viewOf } from '../../../base/bytes';
import { problem } from '../../../base/problems';
import { warned, type FileCheck, type Finding } from '../../../contracts/rules';
import { mayBeEmpty, readScenario, type SectionName } from '../../../filetypes/chk/sections';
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

/** Protectors add copies of the wrong size on purpose, so only a section without a valid one is at fault. */
export const checkScenario: FileCheck = (bytes) => {
  const { sections, passedOver } = readScenario(bytes);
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
  ];
};
