import type { Wording } from '../../base/wording';
import { GLOSSARY, LABEL_TABLE } from './labelTable';

const entriesOf = (table: string): string[][] =>
  table
    .trim()
    .split(/; |\n/)
    .map((entry) => entry.split('='));

const TERMS = new Map(entriesOf(GLOSSARY).map(([english, ...chinese]) => [english, chinese]));

/** The Chinese is made of the longest phrases that the glossary has, in the same order. */
export function composed(english: string): Wording {
  const rest = english.split(' ');
  let [simplified, traditional] = ['', ''];
  while (rest.length > 0) {
    let length = rest.length;
    while (length > 1 && !TERMS.has(rest.slice(0, length).join(' '))) length--;
    const phrase = rest.splice(0, length).join(' ');
    const [first, second = first] = TERMS.get(phrase) ?? [phrase];
    simplified += first;
    traditional += second;
  }
  return [english, simplified, traditional];
}

/** By field, with the most wanted first. In lower case, to stand in a sentence. */
export const LABELS: ReadonlyMap<string, Wording> = new Map(
  entriesOf(LABEL_TABLE).flatMap(([label, ids]) =>
    (label.includes('#') ? ['1', '2'] : ['']).flatMap((number) => {
      const wording = composed(label.replace('#', number));
      return ids.split(' ').map((id) => [id.replace('#', number).padEnd(4, '\0'), wording] as const);
    }),
  ),
);
