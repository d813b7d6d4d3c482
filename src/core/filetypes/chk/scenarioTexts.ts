import { groupBy } from '../../base/groupBy';
import { fromByteString, KiB, toByteString } from '../../base/bytes';
import { problem, type Problem } from '../../base/problems';
import type { Encoding } from '../../base/text';
import type { PlayerText } from '../../contracts/playerTexts';
import { tableTextBudget } from '../shared/limits';
import { readMixedStrings, showControls, type MixedStrings } from '../shared/text/mixedStrings';
import { readScenario, type Scenario } from './sections';
import { StringTable } from './stringTable';
import { stringUses, usesEud, type StringUse } from './stringUses';
import { words } from './words';

/** One text, and all the places that show it. It is named after the first. */
export interface ScenarioText extends PlayerText {
  stored: Uint8Array;
  uses: StringUse[];
}

export interface ScenarioTexts {
  scenario: Scenario;
  table: StringTable;
  uses: StringUse[];
  encodings: MixedStrings;
  texts: ScenarioText[];
}

const SAMPLE_BYTES = 256 * KiB;

function whyReadOnly(scenario: Scenario, table: StringTable, uses: StringUse[]): Problem | undefined {
  if (usesEud(scenario)) return problem(words.eud);
  if (!scenario.isPlain) return problem(words.tangledSections);
  if (table.layers.length !== 1) return problem(words.notOneTable, { count: table.layers.length });
  const ids = new Set(uses.map(({ id }) => id));
  return table.isSound([...ids]) ? undefined : problem(words.tangledStrings);
}

function grouped(uses: StringUse[]): StringUse[][] {
  const shown = uses.filter(({ where }) => where);
  const groups = groupBy(shown, (use) => (use.isSingle ? use.where : use.id));
  return [...groups.values()];
}

/** With the strings that edits have left behind, so that the guess at their encoding stays the same. */
function allStrings({ data, textsAt }: StringTable): Uint8Array[] {
  return toByteString(data.subarray(textsAt, textsAt + SAMPLE_BYTES))
    .split('\0')
    .map(fromByteString);
}

export async function readScenarioTexts(bytes: Uint8Array, chosen?: Encoding): Promise<ScenarioTexts> {
  const scenario = readScenario(bytes);
  const [table, uses, spend] = [
    new StringTable(scenario),
    stringUses(scenario),
    tableTextBudget(bytes.length),
  ];
  for (const id of new Set(uses.map((use) => use.id))) spend(table.stringAt(id).length);
  const readOnly = whyReadOnly(scenario, table, uses);
  const found = grouped(uses).map((group) => ({ uses: group, stored: table.stringAt(group[0].id) }));
  // A protected map's other strings may be code or noise.
  const encodings = await readMixedStrings(
    readOnly ? found.map(({ stored }) => stored) : allStrings(table),
    chosen,
  );
  const texts = found.map((each): ScenarioText => {
    const where = each.uses[0].where!;
    const text = showControls(encodings.read(each.stored).replaceAll('\r\n', '\n'));
    return { ...each, key: where.replace(' ', ''), where, text, readOnly };
  });
  return { scenario, table, uses, encodings, texts };
}
