import { toByteString } from '../../../base/bytes';
import { groupBy } from '../../../base/groupBy';
import { fail, problem } from '../../../base/problems';
import type { EditContext } from '../../../contracts/fileType';
import { warned, type DerivedFile, type Finding, type Fix } from '../../../contracts/rules';
import { fileTypeOf } from '../../../filetypes/registry';
import { lineCounter } from '../../../filetypes/script/languages';
import { ruleHolding } from '../../../filetypes/shared/playerTexts/rules';
import { wideEncodingOf } from '../../../filetypes/shared/text/byteOrderMark';
import { words as filetypeWords } from '../../../filetypes/words';
import { wtsPathFor } from '../../../filetypes/wts/references';
import { readTriggerStrings } from '../../../filetypes/wts/strings';
import { optionalPart } from '../../shared/optionalPart';
import { byContent, MapFiles, type Content } from './mapFiles';
import { Survey } from './survey';
import { words } from './words';

const stringsOf = byContent(6, ({ path, bytes }) => {
  const [strings, lineAt] = [readTriggerStrings(bytes), lineCounter(toByteString(bytes))];
  const findings = strings
    .filter(({ text }) => text.includes('}'))
    .map(({ key, start }): Finding => ({
      level: 'warning',
      problem: problem(words.braceInString, { key }),
      at: { path, line: lineAt(bytes.indexOf(0x7d, start)) },
    }));
  return { keys: new Set(strings.map(({ key }) => key)), findings };
});

/** References to strings that the wts lacks, and strings that the game misreads. */
export async function auditStrings(files: MapFiles, surveys: readonly Survey[]): Promise<Finding[]> {
  const byWts = groupBy(surveys, ({ path }) => wtsPathFor(path));
  const found = Array.from(byWts, async ([path, referring]) => {
    const wts = await files.own(path);
    const strings = wts && (await stringsOf(wts));
    // The check of the file itself names the cause, once.
    if (wts && (!strings || wideEncodingOf(wts.bytes))) return [];
    const lost = referring.flatMap((survey) =>
      [...survey.strings].filter(([key]) => !strings?.keys.has(key)),
    );
    if (!wts && lost.length > 0) return [{ ...warned(problem(words.noStrings, { path })), at: { path } }];
    return lost
      .map(([key, at]): Finding => ({
        level: 'warning',
        problem: problem(words.noSuchString, { reference: `TRIGSTR_${key.padStart(3, '0')}`, path }),
        at,
      }))
      .concat(strings?.findings ?? []);
  });
  return (await Promise.all(found)).flat();
}

/** Moves every text of a file that is too long for it to the wts, as typing it anew would. */
export async function movingToWts(files: MapFiles, content: Content): Promise<Fix | undefined> {
  return optionalPart([], async () => {
    const written: DerivedFile[] = [];
    const context: EditContext = {
      ...files.contextFor(content),
      write: (path, bytes) =>
        typeof path === 'string'
          ? written.push({ path, bytes })
          : fail(filetypeWords.notEditable, { path: content.path }),
    };
    const { format } = await fileTypeOf(context.extension)!.load!();
    const { texts: all, rule } = await format.texts!(content.bytes, context);
    const texts = all.filter(({ text }) => ruleHolding(text, rule) !== rule);
    if (texts.length === 0) return undefined;
    const emptied = await format.apply!.texts!(
      content.bytes,
      { texts: texts.map(({ key }) => ({ key, text: '' })) },
      context,
    );
    const bytes = await format.apply!.texts!(emptied, { texts }, context);
    return { label: problem(words.moveToWts), files: [{ path: content.path, bytes }, ...written] };
  });
}
