import { mutate } from '../../testing/mutations';
import { enciphered, hero } from './diablo/save/fixtures';
import { cardOf } from './fixtures';
import { scenario, tileset } from './starcraft/map/fixtures';
import { documentFiles, replayFiles, replayHead } from './starcraft2/fixtures';
import { mapFiles, protectedFiles, TRIGGERS, triggersFile } from './warcraft3/map/fixtures';

/** One for each of the files, among the others as they are. */
const targetsOf = (files, read = cardOf) =>
  Object.entries(files).map(([name, bytes]) => ({
    name,
    bytes,
    run: (damaged) => read({ ...files, [name]: damaged }),
  }));

const starcraftMap = { 'staredit/scenario.chk': scenario };

export const fuzzTargets = () => [
  ...targetsOf(starcraftMap),
  ...targetsOf(tileset, (elsewhere) => cardOf(starcraftMap, { elsewhere })),
  ...targetsOf(mapFiles),
  ...targetsOf({ 'war3map.mmp': protectedFiles['war3map.mmp'] }, (files) =>
    cardOf({ ...protectedFiles, ...files }),
  ),
  ...targetsOf({ 'old triggers': triggersFile(4, TRIGGERS) }, (files) =>
    cardOf({ ...mapFiles, 'war3map.wtg': files['old triggers'] }),
  ),
  ...targetsOf({ 'trigger tree': triggersFile(8, TRIGGERS) }, (files) =>
    cardOf({ ...mapFiles, 'war3map.wtg': files['trigger tree'] }),
  ),
  ...targetsOf({ ...replayFiles, head: replayHead(60000) }, ({ head, ...files }) => cardOf(files, { head })),
  ...targetsOf(documentFiles),
  {
    ...targetsOf({ hero: enciphered(hero) })[0],
    rebuild: (random) => enciphered(mutate(hero.slice(), random)),
  },
];
