import { fail } from '../../../base/problems';
import type { Wording } from '../../../base/wording';
import type { CardEdit, CardField } from '../../../contracts/views/card';
import type { FieldType } from './record';
import { words } from './words';

export type LabelledField = readonly [
  at: number,
  type: FieldType<number> | FieldType<string>,
  label: Wording,
];

/** A record of fixed layout, in the sections of its card. The fields' names are unique among all sections. */
export type RecordSections = readonly (readonly [title: Wording, fields: Record<string, LabelledField>])[];

export function cardSections(
  record: Uint8Array,
  sections: RecordSections,
): { title: Wording; fields: CardField[] }[] {
  return sections.map(([title, fields]) => ({
    title,
    fields: Object.entries(fields).map(([key, [at, type, label]]) => ({
      key,
      label,
      value: String(type.read(record, at)),
      input: type.input,
    })),
  }));
}

/** NaN unless it is one. Takes the full-width digits of a Chinese keyboard, and a decimal comma that cannot be a thousands mark. */
export function typedNumber(text: string): number {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/,(?!\d{3}$)/, '.');
  return plain === '' ? NaN : Number(plain);
}

/** Changes `record` in place, and only the bytes of the fields that are given. */
export function writeCard(record: Uint8Array, sections: RecordSections, { values }: CardEdit): void {
  const fields = new Map(sections.flatMap(([, named]) => Object.entries(named)));
  for (const [key, text] of Object.entries(values)) {
    const [at, type] = fields.get(key) ?? fail(words.noSuchField, { key });
    const value = type.input?.kind === 'text' ? text : typedNumber(text);
    if (value !== type.read(record, at)) type.write(record, at, value as never);
  }
}
