import type { FileContext, FileFormat } from '../../contracts/fileType';
import type { FileTexts } from '../../contracts/playerTexts';
import { withoutOffsets } from '../shared/playerTexts/spans';
import { tableOfTexts, textsEditOf } from '../shared/playerTexts/table';
import { editTexts, ruleOf } from './editTexts';
import { readScenarioTexts, type ScenarioTexts } from './scenarioTexts';

const read = (bytes: Uint8Array, { options, codePage }: FileContext): Promise<ScenarioTexts> =>
  readScenarioTexts(bytes, options.encoding ?? codePage);

const listed = ({ texts, encodings }: ScenarioTexts): FileTexts => ({
  texts: texts.map(withoutOffsets),
  rule: ruleOf(encodings),
});

export const format: FileFormat = {
  decode: {
    async table(bytes, context) {
      const found = await read(bytes, context);
      const table = tableOfTexts(listed(found), 'CHK', found.encodings.legacy ?? 'utf-8');
      return table.readOnly ? table : { ...table, notes: [ruleOf(found.encodings).caution!.problem] };
    },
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
