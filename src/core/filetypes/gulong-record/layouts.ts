import type { Wording } from '../../base/wording';
import { f32, i32, u16, u32, u8, wideText, type FieldType } from '../shared/records/record';
import type { LabelledField, RecordSections } from '../shared/records/recordCard';
import { words } from './words';

export const MOST_NAME_UNITS = 19;
const [fileName, shortText] = [wideText(32), wideText(MOST_NAME_UNITS + 1)];
const flag: FieldType<number> = { ...u8, input: { kind: 'flag' } };

type Unlabelled = Partial<Record<keyof typeof words, readonly [at: number, type: LabelledField[1]]>>;

/** A field is called by the words of its name. */
function labelled(fields: Unlabelled): Record<string, LabelledField> {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, [...field, words[name as keyof Unlabelled]]]),
  );
}

/** Pairs of a lowest and a highest value, one after another. */
function ranges(
  start: number,
  type: FieldType<number>,
  names: (keyof typeof words)[],
): Record<string, LabelledField> {
  const label = ([english, simplified, traditional]: Wording, end: Wording): Wording => [
    `${english}, ${end[0]}`,
    simplified + end[1],
    traditional + end[2],
  ];
  return Object.fromEntries(
    names.flatMap((name, pair) => [
      [`${name}Lowest`, [start + 2 * pair * type.size, type, label(words[name], words.lowest)]],
      [`${name}Highest`, [start + (2 * pair + 1) * type.size, type, label(words[name], words.highest)]],
    ]),
  );
}

export const NPC: RecordSections = [
  [
    words.identity,
    labelled({
      id: [0, u32],
      name: [302, shortText],
      title: [262, shortText],
      initials: [134, fileName],
      kind: [132, u8],
    }),
  ],
  [
    words.files,
    labelled({
      sprite: [4, fileName],
      palette: [198, fileName],
      portrait: [68, fileName],
      dialogue: [342, fileName],
    }),
  ],
];

export const MONSTER: RecordSections = [
  [
    words.identity,
    labelled({
      id: [0, u32],
      name: [758, shortText],
      title: [718, shortText],
      nameSuffix: [798, u16],
      randomNames: [800, fileName],
      description: [136, u32],
      kind: [716, u8],
      race: [865, u8],
      class: [866, u8],
      faction: [867, u8],
      sex: [868, u8],
      morality: [872, i32],
      showsFaction: [864, flag],
    }),
  ],
  [
    words.files,
    labelled({
      sprite: [4, fileName],
      palette: [68, fileName],
      largePortrait: [140, fileName],
      smallPortrait: [204, fileName],
      dialogue: [652, fileName],
    }),
  ],
  [
    words.combat,
    labelled({
      greatestHealth: [952, u32],
      skillTable: [956, u16],
      element: [880, u8],
      aiKind: [878, u16],
      eliteKind: [877, u8],
      boss: [876, flag],
    }),
  ],
  [
    words.attributes,
    {
      ...ranges(886, u16, ['level', 'sta', 'spr', 'str', 'con', 'agi']),
      ...ranges(912, f32, ['growth']),
      ...ranges(920, u16, ['hp', 'sp', 'atk', 'def', 'spd', 'pow', 'hit', 'eva']),
    },
  ],
  [
    words.companion,
    labelled({
      companionKind: [132, u8],
      levelNeeded: [882, u16],
      talent: [884, u8],
      potential: [885, u8],
      rarity: [958, u8],
      timeLimit: [960, u16],
      timeLimitKind: [962, u8],
      bound: [963, flag],
      unique: [964, flag],
    }),
  ],
  [
    words.sounds,
    labelled({
      attackSound1: [268, fileName],
      attackSound2: [332, fileName],
      skillSound1: [396, fileName],
      skillSound2: [460, fileName],
      hurtSound: [524, fileName],
      deathSound: [588, fileName],
    }),
  ],
];
