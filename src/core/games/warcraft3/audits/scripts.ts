import { baseName, extensionOf } from '../../../base/paths';
import type { Surroundings } from '../../../filetypes/script/jass/scope';
import type { Finding } from '../../../contracts/rules';
import { checkJass } from '../../../filetypes/script/jass/checkJass';
import { LANGUAGE, STAND_IN } from '../../../filetypes/script/jass/declarations';
import type { LineFinding } from '../../../filetypes/script/languages';
import { byContent, MapFiles, type Content } from './mapFiles';

export const MAP_SCRIPTS = ['war3map.j', 'scripts/war3map.j', 'war3map.lua', 'scripts/war3map.lua'];
const GAME_SCRIPTS = ['Scripts/common.j', 'Scripts/Blizzard.j'];
const ENTRIES = ['config', 'main'];

/** Three scripts, in the original and in the last two states. */
const checkedJass = byContent(9, ({ bytes }, surroundings: Surroundings, needed: string[]) =>
  checkJass(bytes, surroundings, needed),
);
const checkedLua = byContent(3, async ({ bytes }) =>
  (await import('../../../filetypes/script/checkLua')).checkLua(bytes),
);

const placed = ({ path, problem: cause }: Content, findings: LineFinding[] = []): Finding[] =>
  cause
    ? [{ level: 'notChecked', problem: cause, at: { path } }]
    : findings.map(({ line, ...finding }) => ({ ...finding, at: { path, line } }));

/** The game's two scripts come before the map's. Those that the archive has itself are judged too. */
export async function auditScripts(
  files: MapFiles,
  script: Content | undefined,
  isModern: boolean,
): Promise<Finding[]> {
  if (script && extensionOf(script.path) === 'lua') return placed(script, await checkedLua(script));
  let surroundings: Surroundings = { library: LANGUAGE, isModern };
  let [findings, key] = [[] as Finding[], String(isModern)];
  for (const path of GAME_SCRIPTS) {
    const file = await files.nearest(path);
    const outcome = file && (await checkedJass(file, key, surroundings, []));
    if (file && !file.isElsewhere) findings = findings.concat(placed(file, outcome?.findings));
    const { library, lacks, isBorrowed } = surroundings;
    surroundings = {
      library: outcome?.declared ?? (library === LANGUAGE ? STAND_IN : library),
      lacks: outcome?.isWhole ? lacks : [lacks ?? [], baseName(path)].flat().join(', '),
      isBorrowed: isBorrowed || file?.isElsewhere,
      isModern,
    };
    key += ` ${file?.digest} ${file?.isElsewhere}`;
  }
  if (!script) return findings;
  const original = await files.original(script.path);
  if (original && original.digest !== script.digest) {
    const former = (await checkedJass(original, key, surroundings, ENTRIES))?.declared;
    surroundings = { ...surroundings, former };
    key += ` ${original.digest}`;
  }
  return findings.concat(placed(script, (await checkedJass(script, key, surroundings, ENTRIES))?.findings));
}
