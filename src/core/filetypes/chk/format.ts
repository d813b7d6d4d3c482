import { concatBytes, toByteString } from '../../base/bytes';
import { LIMITS } from '../../base/limits';
import { fail, problem } from '../../base/problems';
import { isAscii, loadEncoding, type Encoding } from '../../base/text';
import type { FileContext, FileFormat } from '../../contracts/fileType';
import type { FileTexts, TextRule, TextsEdit } from '../../contracts/playerTexts';
import { NO_ZERO } from '../shared/playerTexts/rules';
import { changedTexts, withoutOffsets, withPlainLineEnds } from '../shared/playerTexts/spans';
import { tableOfTexts, textsEditOf } from '../shared/playerTexts/table';
import { u16, u32 } from '../shared/records/record';
import { referenceTo } from '../shared/references';
import { readMixedStrings, storeControls, type MixedStrings } from '../shared/text/mixedStrings';
import { readScenarioTexts, type ScenarioText, type ScenarioTexts } from './scenarioTexts';
import { readScenario } from './sections';
import { StringTable } from './stringTable';
import { stringUses } from './stringUses';
import { words } from './words';

const MOST_IDS = 0xffff;

function ruleOf({ legacy }: MixedStrings): TextRule {
  return {
    forbidden: [[/\0|<0>/, NO_ZERO[1]]],
    caution: { encoding: legacy ?? 'windows-1252', problem: problem(words.needsRemastered) },
  };
}

/** In the string's own encoding where that can hold the text, and else in UTF-8, which Remastered tries first. */
async function encoded(
  { stored }: ScenarioText,
  shown: string,
  encodings: MixedStrings,
): Promise<Uint8Array> {
  const hasBareLineEnds = /(?<!\r)\n/.test(toByteString(stored));
  const text = storeControls(hasBareLineEnds ? shown : shown.replaceAll('\n', '\r\n'));
  const own: Encoding = isAscii(text) ? 'utf-8' : encodings.encodingOf(stored);
  const candidates = [
    ...(own === 'utf-8' ? [] : [(await loadEncoding(own)).encode(text)]),
    new TextEncoder().encode(text),
  ];
  return candidates.find((bytes) => encodings.read(bytes) === text) ?? fail(words.ambiguous, { text: shown });
}

/** Ids that nothing uses: the empty ones that the table has, then those past its end. */
function* freeIds({ table }: ScenarioTexts, used: ReadonlySet<number>): Generator<number, never> {
  for (let id = 1; id <= MOST_IDS; id++)
    if (!used.has(id) && (id > table.count || table.stringAt(id).length === 0)) yield id;
  fail(words.noRoom);
}

async function withTexts(bytes: Uint8Array, found: ScenarioTexts, edit: TextsEdit): Promise<Uint8Array> {
  const { table, uses, encodings, texts } = found;
  const changes = changedTexts(texts, edit, ruleOf(encodings));
  if (changes.length === 0) return bytes;
  const useCounts = new Map<number, number>();
  for (const { id } of uses) useCounts.set(id, (useCounts.get(id) ?? 0) + 1);
  const used = new Set(useCounts.keys());
  const [file, strings, free] = [bytes.slice(), new Map<number, Uint8Array>(), freeIds(found, used)];
  for (const [old, text] of changes) {
    let { id } = old.uses[0];
    // Its string is also something else, such as a sound's path, which must stay as it is.
    if (id === 0 || useCounts.get(id)! > old.uses.length) {
      useCounts.set(id, useCounts.get(id)! - old.uses.length);
      id = free.next().value;
      for (const { at, size } of old.uses) (size === 2 ? u16 : u32).write(file, at, id);
    }
    strings.set(id, await encoded(old, text, encodings));
  }
  const [{ start, data }, section] = [table.layers[0], table.with(strings, used)];
  u32.write(file, start - u32.size, section.length);
  return concatBytes([file.subarray(0, start), section, file.subarray(start + data.length)]);
}

const read = (bytes: Uint8Array, { options, codePage }: FileContext): Promise<ScenarioTexts> =>
  readScenarioTexts(bytes, options.encoding ?? codePage);

/** A map of ASCII alone gets Windows-1252, since 1.16 reads no UTF-8. Nothing declares it, so it must read back. */
async function editTexts(bytes: Uint8Array, found: ScenarioTexts, edit: TextsEdit): Promise<Uint8Array> {
  const typed = edit.texts.filter(({ text }) => !isAscii(text));
  if (typed.length > 0 && !found.encodings.legacy && found.texts.every(({ text }) => isAscii(text))) {
    const western = await withTexts(
      bytes,
      { ...found, encodings: await readMixedStrings([], 'windows-1252') },
      edit,
    );
    const reread = new Set((await readScenarioTexts(western)).texts.map(({ text }) => text));
    if (typed.every(({ text }) => reread.has(withPlainLineEnds(text)))) return western;
  }
  return withTexts(bytes, found, edit);
}

const listed = ({ texts, encodings }: ScenarioTexts): FileTexts => ({
  texts: texts.map(withoutOffsets),
  rule: ruleOf(encodings),
});

export const format: FileFormat = {
  decode: {
    async table(bytes, context) {
      const found = await read(bytes, context);
      const table = tableOfTexts(listed(found), 'CHK', found.encodings.legacy ?? 'utf-8');
      return table.readOnly
        ? table
        : { ...table, holdsAnyText: true, notes: [ruleOf(found.encodings).caution!.problem] };
    },
  },
  async references(bytes, context) {
    const scenario = readScenario(bytes);
    const table = new StringTable(scenario);
    const ids = new Set(stringUses(scenario).flatMap(({ id, isPlayed }) => (isPlayed ? id : [])));
    // A protected map's string may run on for megabytes.
    const names = Array.from(ids, (id) => table.stringAt(id)).filter(
      ({ length }) => length <= LIMITS.nameBytes,
    );
    return names.map((name) => referenceTo(toByteString(name), context)).filter(({ length }) => length > 0);
  },
  texts: async (bytes, context) => listed(await read(bytes, context)),
  apply: {
    texts: async (bytes, edit, context) => editTexts(bytes, await read(bytes, context), edit),
    async table(bytes, edit, context) {
      const found = await read(bytes, context);
      return editTexts(bytes, found, textsEditOf(listed(found), edit));
    },
  },
};
