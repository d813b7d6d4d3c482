import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { Wording } from '../../base/wording';
import type { Decoder } from '../../codecs/decoder';
import type { FramePlace } from '../../contracts/conversion';
import type { Action, AnimationStep, Blend, Facing, Frame, SpriteFrames } from '../../contracts/views/sprite';
import { checkPictureSize, spritePixelBudget } from '../shared/limits';
import { decodeMasked } from '../shared/pixels/maskedPixels';
import { words as filetypeWords } from '../words';
import type { EntFile, EntPicture, EntRecord } from './entFile';

/** By number, as a character uses them. */
const ACTION_NAMES: Wording[] = [
  ['Stand', '站立', '站立'],
  ['Run', '奔跑', '奔跑'],
  ['Sit', '坐下', '坐下'],
  ['First weapon: ready', '武器一：备战', '武器一：備戰'],
  ['First weapon: attack 1', '武器一：攻击 1', '武器一：攻擊 1'],
  ['First weapon: attack 2', '武器一：攻击 2', '武器一：攻擊 2'],
  ['Second weapon: ready', '武器二：备战', '武器二：備戰'],
  ['Second weapon: attack 1', '武器二：攻击 1', '武器二：攻擊 1'],
  ['Second weapon: attack 2', '武器二：攻击 2', '武器二：攻擊 2'],
  ['Cast a skill', '施展技能', '施展技能'],
  ['Hurt', '受伤', '受傷'],
  ['Die', '死亡', '死亡'],
  ['Defend', '防御', '防禦'],
  ['Use an item', '使用物品', '使用物品'],
  ['Jump: take off', '跳跃：起跳', '跳躍：起跳'],
  ['Jump: in the air', '跳跃：腾空', '跳躍：騰空'],
  ['Jump: land', '跳跃：落地', '跳躍：落地'],
  ['Second idle', '待机二', '待機二'],
  ['Walk', '行走', '行走'],
  ['Mounted: stand', '骑乘：站立', '騎乘：站立'],
  ['Mounted: run', '骑乘：奔跑', '騎乘：奔跑'],
  ['Mounted: second idle', '骑乘：待机二', '騎乘：待機二'],
];

const DIRECTION_NAMES: Wording[] = [
  ['South', '南', '南'],
  ['South-east', '东南', '東南'],
  ['East', '东', '東'],
  ['North-east', '东北', '東北'],
  ['North', '北', '北'],
  ['North-west', '西北', '西北'],
  ['West', '西', '西'],
  ['South-west', '西南', '西南'],
];

const BLENDS: Blend[] = ['over', 'add', 'subtract'];

export interface EntSprite extends SpriteFrames {
  /** Of each picture that a record refers to. An absent shadow has none. */
  framesByPicture: Map<EntPicture, Frame>;
}

export const isEmpty = ({ width, height }: EntPicture): boolean => width * height === 0;

function frameReader(
  { pool, pixelType: { layout } }: EntFile,
  inflate: Decoder,
): (picture: EntPicture) => Frame {
  const spend = spritePixelBudget();
  return (picture) => {
    const { x, y, width, height, start, end } = picture;
    checkPictureSize(width, height);
    // Pictures may share a stream, and a stream may be padded out.
    spend(isEmpty(picture) ? 0 : Math.max(width * height, (end - start) / 8));
    const data = new Uint8Array(width * height * (layout?.bytesPerPixel ?? 2));
    if (data.length > 0 && inflate(new Cursor(pool, start).bytes(end - start), data) !== data.length)
      fail(filetypeWords.damagedFrame, { format: 'ENT' });
    const box = { x, y, width, height };
    if (layout)
      return {
        ...box,
        rgba: data.length > 0 ? decodeMasked(data, layout, width, height).rgba : new Uint8ClampedArray(),
      };
    const [indexes, alpha] = [new Uint8Array(width * height), new Uint8Array(width * height)];
    for (let at = 0; at < indexes.length; at++) {
      indexes[at] = data[2 * at];
      alpha[at] = data[2 * at + 1];
    }
    return { ...box, indexes, alpha };
  };
}

/** Records that follow each other with one direction and frame number are the layers of one step. */
function stepsByDirection(records: EntRecord[]): Map<number, EntRecord[][]> {
  const directions = new Map<number, EntRecord[][]>();
  records.forEach((record, index) => {
    const { direction, frame } = record;
    const steps = directions.get(direction) ?? directions.set(direction, []).get(direction)!;
    const before = records[index - 1];
    if (before?.direction === direction && before.frame === frame) steps.at(-1)!.push(record);
    else steps.push([record]);
  });
  return directions;
}

/** The stored directions, and those that the game makes by mirroring one: east from west, and so on. */
function facingsOf(stored: Map<number, AnimationStep[]>): Facing[] {
  const facings = new Map<number, Omit<Facing, 'name'>>();
  for (const [direction, steps] of stored) {
    const opposite = DIRECTION_NAMES.length - direction;
    facings.set(direction, { steps });
    if (direction in DIRECTION_NAMES && opposite in DIRECTION_NAMES && !stored.has(opposite))
      facings.set(opposite, { steps, isMirrored: true });
  }
  return [...facings]
    .sort(([a], [b]) => a - b)
    .map(([direction, facing]) => ({ ...facing, name: DIRECTION_NAMES[direction] ?? direction }));
}

export function decodeEnt(file: EntFile, inflate: Decoder): EntSprite {
  const readFrame = frameReader(file, inflate);
  const framesByPicture = new Map<EntPicture, Frame>();
  const directions: Frame[][] = [];

  /** Each layer gets a row of frames, and so does its shadow, so that all can be repainted. */
  function readSteps(steps: EntRecord[][]): AnimationStep[] {
    const rows = new Map<string, number>();
    function place(rowKey: string, picture: EntPicture): FramePlace {
      if (!rows.has(rowKey)) rows.set(rowKey, directions.push([]) - 1);
      const [direction, frame] = [rows.get(rowKey)!, readFrame(picture)];
      framesByPicture.set(picture, frame);
      return { direction, index: directions[direction].push(frame) - 1 };
    }
    return steps.map((records) => ({
      milliseconds: records[0].milliseconds,
      layers: records
        .toSorted((a, b) => a.layer - b.layer)
        .flatMap(({ layer: number, blend, picture, shadow }) => {
          const own = {
            ...place(`${number}`, picture),
            number,
            isShadow: false,
            blend: BLENDS[blend] ?? 'hidden',
          };
          if (isEmpty(shadow)) return [own];
          return [
            { ...place(`${number} shadow`, shadow), number, isShadow: true, blend: 'over' as const },
            own,
          ];
        }),
    }));
  }

  const actions = file.actions
    .filter(({ records }) => records.length > 0)
    .map(({ number, records }): Action => {
      const stored = Array.from(
        stepsByDirection(records),
        ([direction, steps]) => [direction, readSteps(steps)] as const,
      );
      return { number, name: ACTION_NAMES[number], facings: facingsOf(new Map(stored)) };
    });
  return { format: file.pixelType.name, directions, lacksWidth: false, actions, framesByPicture };
}
