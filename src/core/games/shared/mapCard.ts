import { fail, type Problem } from '../../base/problems';
import type { Wording } from '../../base/wording';
import type { Resolve } from '../../contracts/fileType';
import type { Overview } from '../../contracts/game';
import {
  phrase,
  type Card,
  type CardNode,
  type CardSection,
  type CardText,
  type CardValue,
  type ColoredText,
  type MarkLayer,
  type Phrase,
} from '../../contracts/views/card';
import { optionalPart } from './optionalPart';
import { cardLabels, playerWords, words } from './words';

/** Of the units, players, chat lines or trigger lines of one card. */
export const MOST_CARD_ITEMS = 500_000;

export function checkCardItems(count: number): void {
  if (count > MOST_CARD_ITEMS) fail(words.tooManyForCard, { limit: MOST_CARD_ITEMS });
}

/** Where it cannot be read, a note names it and says why. */
export async function cardPart<Part>(
  notes: Phrase[],
  part: Wording,
  read: () => Part | Promise<Part>,
): Promise<Part | undefined> {
  const reasons: Problem[] = [];
  const found = await optionalPart(reasons, read);
  notes.push(...reasons.map((reason) => phrase(words.partLeftOut, { part: phrase(part), reason })));
  return found;
}

/** Reads the first of these files that the archive has, as an optional part. */
export type PartReader = <Part>(
  part: Wording,
  paths: string[],
  parse: (bytes: Uint8Array) => Part,
) => Promise<Part | undefined>;

/** A file may be absent without a note, unless it is among `expected`. */
export function partReader(resolve: Resolve, notes: Phrase[], expected: string[] = []): PartReader {
  return async (part, paths, parse) => {
    const [file] = (await Promise.all(paths.map(resolve))).flat();
    if (!file && !expected.includes(paths[0])) return undefined;
    return cardPart(notes, part, async () =>
      file ? parse(await file.read()) : fail(words.cardFileMissing, { name: paths[0] }),
    );
  };
}

/** A plain string where nothing is coloured. Control characters, and space around the whole text, are dropped. */
export function colored(parts: ColoredText['runs']): CardText {
  const all = parts.map((run) => ({ ...run, text: run.text.replace(/[^\t\n -\uffff]/g, '') }));
  const isShown = ({ text }: { text: string }): boolean => text.trim() !== '';
  const runs = all.slice(all.findIndex(isShown), all.findLastIndex(isShown) + 1);
  if (runs.length === 0) return '';
  runs[0].text = runs[0].text.trimStart();
  runs.at(-1)!.text = runs.at(-1)!.text.trimEnd();
  return runs.some(({ color }) => color) ? { runs } : runs.map(({ text }) => text).join('');
}

type Values<Key extends string> = Partial<Record<Key, CardValue | undefined>>;

/** In the order of `values`, without those that are missing or empty. */
export function factsSection<Key extends string>(
  labels: Record<Key, Wording>,
  values: NoInfer<Values<Key>>,
): CardSection[] {
  const facts = (Object.entries(values) as [Key, CardValue | undefined][]).flatMap(([key, value]) =>
    value === undefined || value === '' ? [] : { key, label: labels[key], value },
  );
  return facts.length > 0 ? [{ facts }] : [];
}

/** It has the columns that any row has a value for. */
export function tableSection<Key extends string>(
  key: NoInfer<Key>,
  labels: Record<Key, Wording>,
  rows: NoInfer<Values<Key>>[] = [],
): CardSection[] {
  const columns = (Object.keys(rows[0] ?? {}) as Key[])
    .filter((column) => rows.some((row) => row[column] !== undefined && row[column] !== ''))
    .map((column) => ({ key: column, label: labels[column] }));
  return rows.length > 0 ? [{ key, title: labels[key], columns, rows }] : [];
}

const MARK_COLORS = {
  regions: '#b9a2ff',
  units: '#ff7a66',
  mineralFields: '#6fdcff',
  geysers: '#5fe06b',
  goldMines: '#ffd23e',
  startLocations: '#ffffff',
};

/** The later layers lie on top. Marks that are off the picture are dropped. */
export function markLayers(
  found: Partial<Record<keyof typeof MARK_COLORS, MarkLayer['marks']>>,
): MarkLayer[] {
  return (Object.keys(MARK_COLORS) as (keyof typeof MARK_COLORS)[]).flatMap((key) => {
    const marks = (found[key] ?? []).filter(
      ({ x, y, width = 0, height = 0 }) => x + width >= 0 && x <= 1 && y + height >= 0 && y <= 1,
    );
    return marks.length > 0 ? { label: cardLabels[key], color: MARK_COLORS[key], marks } : [];
  });
}

export type Race = 'Human' | 'Orc' | 'Undead' | 'Night Elf' | 'Zerg' | 'Terran' | 'Protoss';

export interface MapPlayer {
  slot: number;
  name?: CardText;
  controller: 'human' | 'computer' | 'neutral' | 'rescuable' | 'hostile';
  /** Absent where the player chooses. */
  race?: Race;
}

interface MapParts extends Pick<Card, 'title' | 'notes'> {
  pictures?: (CardSection | undefined)[];
  description?: CardText;
  facts?: Values<keyof typeof cardLabels>;
  players?: MapPlayer[];
  triggers?: CardNode[];
}

/** Leaves out what the map lacks. */
export function mapCard(map: MapParts): Overview {
  const { title, notes, pictures = [], description, facts = {}, triggers = [] } = map;
  const players = map.players?.map(({ slot, name, controller, race }) => ({
    slot,
    name,
    controller: phrase(playerWords[controller]),
    race: race && phrase(playerWords[race]),
  }));
  const sections = [
    ...pictures.filter((picture) => picture !== undefined),
    ...(description ? [{ key: 'description', text: description }] : []),
    ...factsSection(cardLabels, facts),
    ...tableSection('players', cardLabels, players),
    ...(triggers.length > 0 ? [{ key: 'triggerTree', title: cardLabels.triggers, tree: triggers }] : []),
  ];
  return { kind: 'map', title, notes, sections };
}

/** StarCraft II writes a race as its first four letters. */
export const raceOfCode = (code: string): Race | undefined =>
  (['Terran', 'Protoss', 'Zerg'] as const).find((race) => race.slice(0, 4) === code);
