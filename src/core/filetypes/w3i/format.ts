import type { Wording } from '../../base/wording';
import type { FileContext, FileFormat } from '../../contracts/fileType';
import type { Card, CardField } from '../../contracts/views/card';
import { assetReferences } from '../shared/assetReferences';
import { ReferredStrings, splitReferences } from '../wts/references';
import { readCampaignDetails } from './campaignDetails';
import type { Details, DetailText } from './detailsReader';
import { DETAILS_RULE, editDetails } from './editDetails';
import { readMapDetails } from './mapDetails';
import { labels, words } from './words';

const SECTIONS: [Wording, names: RegExp][] = [
  [words.general, /^(title|author|description|suggestedPlayers|difficulty)$/],
  [words.screens, /^(loading|prologue)/],
  [words.sides, /^(player|force)$/],
  [words.chapters, /^chapter/],
];

const read = (bytes: Uint8Array, { extension }: FileContext): Details =>
  extension === 'w3f' ? readCampaignDetails(bytes) : readMapDetails(bytes);

async function card(bytes: Uint8Array, context: FileContext): Promise<Card> {
  const { version, texts, problem } = read(bytes, context);
  const strings = await ReferredStrings.of(context);
  function fieldOf({ key, name, number = 0, text, readOnly }: DetailText): CardField {
    const value = strings.show(text);
    const hasLines = /description|Text$/.test(name) || value.includes('\n');
    return {
      key,
      label: labels[name],
      labelValues: { number },
      value,
      input: readOnly ? undefined : { kind: 'text', hasLines },
    };
  }
  return {
    format: `${context.extension.toUpperCase()} ${version}`,
    sections: SECTIONS.map(([title, names]) => ({
      title,
      fields: texts.filter(({ name }) => names.test(name)).map(fieldOf),
    })).filter(({ fields }) => fields.length > 0),
    notes: problem && [problem],
  };
}

export const format: FileFormat = {
  decode: { card },
  references: (bytes, context) =>
    assetReferences(
      read(bytes, context).paths.map((path) => ({ path })),
      context,
    ),
  texts(bytes, context) {
    const { texts, problem } = read(bytes, context);
    // Protectors damage the end, which holds no text.
    const isWhole = texts.some(({ name, readOnly }) => /^(player|chapter)$/.test(name) && !readOnly);
    return { ...splitReferences(texts, context), rule: DETAILS_RULE, problem: isWhole ? undefined : problem };
  },
  apply: {
    texts: (bytes, edit, context) => editDetails(bytes, read(bytes, context), edit, context),
    card(bytes, { values }, context) {
      const texts = Object.entries(values).map(([key, text]) => ({ key, text }));
      return editDetails(bytes, read(bytes, context), { texts }, context);
    },
  },
};
