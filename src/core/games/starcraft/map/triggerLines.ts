import { hex32, toByteString } from '../../../base/bytes';
import type { Wording } from '../../../base/wording';
import { phrase, type CardNode, type CardText, type Phrase } from '../../../contracts/views/card';
import type { ScenarioTexts } from '../../../filetypes/chk/scenarioTexts';
import type { SectionName } from '../../../filetypes/chk/sections';
import {
  ACTION_BYTES,
  ACTIONS,
  CONDITION_BYTES,
  CONDITIONS,
  DEATHS,
  LAST_PLAYER,
  LAST_UNIT,
  SET_DEATHS,
  triggersOf,
  UNIT_NAMES_AT,
  UNITS,
} from '../../../filetypes/chk/stringUses';
import { tableTextBudget } from '../../../filetypes/shared/limits';
import { u16, u32, type FieldType } from '../../../filetypes/shared/records/record';
import { checkCardItems } from '../../shared/mapCard';
import {
  ACTION_WORDS,
  ALLIANCES,
  COMPARISONS,
  CONDITION_WORDS,
  lineWords,
  OPERATIONS,
  ORDERS,
  PLAYER_GROUPS,
  RESOURCES,
  SCORES,
  UNIT_GROUPS,
  type Vocabulary,
} from './vocabulary';

const [ACTIONS_AT, OWNERS_AT] = [CONDITIONS * CONDITION_BYTES, 2372];
const [PLAYERS, LOCATION_BYTES] = [12, 20];
const [COMMENT, DISABLED] = [47, 2];
/** Where the game keeps its counts of deaths, from which an EUD trigger reaches the rest of its memory. */
const DEATHS_ADDRESS = 0x58a364;

type Value = CardText | number;
type Fields = Record<string, (record: Uint8Array) => Value>;

const term = (vocabulary: Vocabulary, number: number): Value =>
  vocabulary[number] ? phrase(vocabulary[number]) : number;

const playerName = (number: number): CardText =>
  phrase(PLAYER_GROUPS[number] ?? lineWords.player, { number: number + 1 });

/** What a map calls its things, or else their numbers. */
class Names {
  private readonly texts = new Map<number, string>();
  /** Any number of lines can show the same long string. */
  readonly spend = tableTextBudget();

  constructor(
    private readonly strings: ScenarioTexts,
    private readonly stockUnits: readonly string[],
  ) {}

  /** On one line, without its colours. */
  text(id: number): string {
    if (!this.texts.has(id)) {
      const stored = this.strings.table.stringAt(id);
      this.spend(stored.length);
      const shown = this.strings.encodings.read(stored).replace(/[^\t\n -\uffff]/g, '');
      this.texts.set(id, shown.replace(/\s+/g, ' ').trim());
    }
    return this.texts.get(id)!;
  }

  unit(number: number): Value {
    if (number >= UNITS) return phrase(UNIT_GROUPS[number] ?? lineWords.unit, { number });
    const section = this.strings.scenario.sections.UNIx ? 'UNIx' : 'UNIS';
    const keepsStockName = this.strings.scenario.sections[section]?.at(-1)!.data[number];
    const own = keepsStockName ? '' : this.nameIn(section, UNIT_NAMES_AT + 2 * number, u16);
    return own || this.stockUnits[number] || phrase(lineWords.unit, { number });
  }

  /** They count from 1. */
  location(number: number): Value {
    return (
      this.nameIn('MRGN', (number - 1) * LOCATION_BYTES + 16, u16) || phrase(lineWords.location, { number })
    );
  }

  switch(number: number): Value {
    return this.nameIn('SWNM', 4 * number, u32) || phrase(lineWords.switch, { number: number + 1 });
  }

  private nameIn(section: SectionName, at: number, id: FieldType<number>): string {
    const data = this.strings.scenario.sections[section]?.at(-1)!.data;
    return data && at >= 0 && at + id.size <= data.length ? this.text(id.read(data, at)) : '';
  }
}

/** A condition or an action: where its fields lie, and how they are worded. */
interface LineKind {
  lead: Wording;
  vocabulary: Vocabulary;
  at: Record<'type' | 'flags' | 'player' | 'unit', number>;
  /** The type that counts deaths, and what it means where that is of no real player or unit. */
  memory: [type: number, Wording];
  fields: Fields;
}

function lineKinds(names: Names): [condition: LineKind, action: LineKind] {
  const condition: Fields = {
    location: (record) => names.location(u32.read(record, 0)),
    player: (record) => playerName(u32.read(record, 4)),
    amount: (record) => u32.read(record, 8),
    unit: (record) => names.unit(u16.read(record, 12)),
    comparison: (record) => term(COMPARISONS, record[14]),
    resource: (record) => term(RESOURCES, record[16]),
    score: (record) => term(SCORES, record[16]),
    switch: (record) => names.switch(record[16]),
  };
  const action: Fields = {
    location: condition.location,
    text: (record) => names.text(u32.read(record, 4)),
    sound: (record) => names.text(u32.read(record, 8)),
    time: (record) => u32.read(record, 12),
    player: (record) => playerName(u32.read(record, 16)),
    number: (record) => u32.read(record, 20),
    receiver: (record) => playerName(u32.read(record, 20)),
    target: (record) => names.location(u32.read(record, 20)),
    switch: (record) => names.switch(u32.read(record, 20)),
    script: (record) => toByteString(record.subarray(20, 24)).replace(/[^ -~]/g, '?'),
    unit: (record) => names.unit(u16.read(record, 24)),
    resource: (record) => term(RESOURCES, u16.read(record, 24)),
    score: (record) => term(SCORES, u16.read(record, 24)),
    alliance: (record) => term(ALLIANCES, u16.read(record, 24)),
    many: (record) => record[27] || phrase(lineWords.all),
    // The first editor stored no number here, and its 0 cannot mean "all".
    created: (record) =>
      record[27]
        ? phrase(lineWords.some, { many: record[27], unit: action.unit(record) })
        : action.unit(record),
    operation: (record) => term(OPERATIONS, record[27]),
    order: (record) => term(ORDERS, record[27]),
  };
  return [
    {
      lead: lineWords.condition,
      vocabulary: CONDITION_WORDS,
      at: { type: 15, flags: 17, player: 4, unit: 12 },
      memory: [DEATHS, lineWords.readsMemory],
      fields: condition,
    },
    {
      lead: lineWords.action,
      vocabulary: ACTION_WORDS,
      at: { type: 26, flags: 28, player: 16, unit: 24 },
      memory: [SET_DEATHS, lineWords.writesMemory],
      fields: action,
    },
  ];
}

function sentenceOf(record: Uint8Array, { vocabulary, at, memory, fields }: LineKind): Phrase {
  const [type, player, unit] = [record[at.type], u32.read(record, at.player), u16.read(record, at.unit)];
  const isMemory = type === memory[0] && (player > LAST_PLAYER || unit > LAST_UNIT);
  const wording = isMemory ? memory[1] : vocabulary[type];
  if (!wording) return phrase(lineWords.unknown, { number: type });

  const values: Phrase['values'] = {};
  for (const [name] of wording[0].matchAll(/(?<={{)\w+/g))
    values[name] = fields[name]?.(record) ?? `0x${hex32(DEATHS_ADDRESS + 4 * (player + PLAYERS * unit))}`;
  return phrase(wording, values);
}

/** A list ends at the first record of type 0. */
function recordsOf(list: Uint8Array, size: number, { at }: LineKind): Uint8Array[] {
  const records = [];
  for (let start = 0; start < list.length && list[start + at.type] !== 0; start += size)
    records.push(list.subarray(start, start + size));
  return records;
}

function ownersOf(trigger: Uint8Array): CardText {
  const flags = [...trigger.subarray(OWNERS_AT, OWNERS_AT + LAST_PLAYER + 1)];
  const owners = flags.flatMap((isOwner, player) => (isOwner ? playerName(player) : []));
  return owners.length === 0
    ? phrase(lineWords.nobody)
    : owners.reduceRight((rest, first) => phrase(lineWords.list, { first, rest }));
}

export interface TriggerLines {
  tree: CardNode[];
  /** With those that are turned off. */
  counts: Record<'triggers' | 'conditions' | 'actions', number>;
}

/** `stockUnits` are the game's names of its units, by number. */
export function readTriggerLines(strings: ScenarioTexts, stockUnits: readonly string[] = []): TriggerLines {
  const names = new Names(strings, stockUnits);
  const [condition, action] = lineKinds(names);
  const counts = { triggers: 0, conditions: 0, actions: 0 };
  // Most lines of a large map are repeats, which then cost nothing to word or to send to the page.
  const lines = new Map<string, { node: CardNode; characters: number }>();
  function lineOf(record: Uint8Array, kind: LineKind): CardNode {
    const key = toByteString(record);
    if (!lines.has(key)) {
      const line = sentenceOf(record, kind);
      const node = { text: phrase(kind.lead, { line }), isOff: Boolean(record[kind.at.flags] & DISABLED) };
      lines.set(key, {
        node,
        characters: Object.values(line.values)
          .filter((value) => typeof value === 'string')
          .reduce((sum, text) => sum + text.length, 0),
      });
    }
    names.spend(lines.get(key)!.characters);
    return lines.get(key)!.node;
  }

  const tree = triggersOf(strings.scenario.sections.TRIG).map(({ data }): CardNode => {
    const conditions = recordsOf(data.subarray(0, ACTIONS_AT), CONDITION_BYTES, condition);
    const actions = recordsOf(
      data.subarray(ACTIONS_AT, ACTIONS_AT + ACTIONS * ACTION_BYTES),
      ACTION_BYTES,
      action,
    );
    counts.conditions += conditions.length;
    counts.actions += actions.length;
    checkCardItems(++counts.triggers + counts.conditions + counts.actions);

    const trigger = { number: counts.triggers, owners: ownersOf(data) };
    const commenting = actions.find((record) => record[action.at.type] === COMMENT);
    const comment = commenting ? names.text(u32.read(commenting, 4)) : '';
    names.spend(comment.length);
    return {
      text: comment
        ? phrase(lineWords.commented, { ...trigger, comment })
        : phrase(lineWords.trigger, trigger),
      children: [
        ...conditions.map((record) => lineOf(record, condition)),
        ...actions.map((record) => lineOf(record, action)),
      ],
    };
  });
  return { tree, counts };
}
