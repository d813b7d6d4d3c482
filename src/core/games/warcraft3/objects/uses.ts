import { toByteString } from '../../../base/bytes';
import type { Resolve } from '../../../contracts/fileType';
import type { ObjectRef, ObjectUses } from '../../../contracts/objects';
import { lineCounter } from '../../../filetypes/script/languages';
import { fromUtf8 } from '../../../filetypes/shared/playerTexts/spans';
import { listItems } from '../../../filetypes/shared/tables/fieldValues';
import { optionalPart } from '../../shared/optionalPart';
import { MAP_SCRIPTS } from '../audits/scripts';
import type { MapObjects } from './mapObjects';
import type { Spec } from './tables';

const MOST_LINES = 5000;
const [BEFORE, AFTER] = [70, 50];

/** Optimisers write an id as the number that it stands for. */
function mentionsOf(id: string): RegExp {
  const number = [...id].reduce((sum, letter) => sum * 256 + letter.charCodeAt(0), 0);
  const hex = number.toString(16).replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
  const quoted = id.replace(/\W/g, '\\$&');
  return new RegExp(`'${quoted}'|"${quoted}"|(?<![\\w.])(?:${number}|(?:0[xX]|\\$)${hex})(?!\\w)`, 'g');
}

async function linesUsing(own: Resolve, id: string): Promise<ObjectUses['lines']> {
  const lines: ObjectUses['lines'] = [];
  for (const { path, read } of (await Promise.all(MAP_SCRIPTS.map(own))).flat()) {
    const source = toByteString((await optionalPart([], read)) ?? new Uint8Array());
    const lineAt = lineCounter(source);
    for (const { index } of source.matchAll(mentionsOf(id))) {
      const line = lineAt(index);
      const before = source
        .slice(Math.max(0, index - BEFORE), index)
        .split(/[\r\n]/)
        .at(-1)!;
      const [after] = source.slice(index, index + AFTER).split(/[\r\n]/);
      if (line === lines.at(-1)?.line || /^\s*(\/\/|--)/.test(before)) continue;
      if (lines.push({ path, line, text: fromUtf8(before + after).trim() }) === MOST_LINES) return lines;
    }
  }
  return lines;
}

/** Those that are based on an object, list it, or quote its values in a tooltip; and the script's lines that name it. */
export async function usesOf(map: MapObjects, { kind, id }: ObjectRef): Promise<ObjectUses> {
  const canName = ({ field: { type } }: Spec): boolean =>
    type.kind === 'objects' ? type.kinds.includes(kind) : type.kind === 'text' && Boolean(type.isShown);
  const objects = map.catalog.objects.flatMap((user): ObjectUses['objects'] => {
    if (user.kind === kind && user.id === id) return [];
    const object = map.lineageOf(map.kindOf(user), user.id);
    const levels = map.levelsOf(object);
    const names = (spec: Spec, level: number): boolean => {
      const { text = '' } = map.valueAt(object, spec, level) ?? {};
      return (
        text.includes(id) &&
        (spec.field.type.kind === 'text' ? text.includes(`<${id},`) : listItems(text).includes(id))
      );
    };
    const fields = map
      .fieldsOf(object)
      .filter((spec) => canName(spec) && (spec.hasLevels ? levels : [0]).some((level) => names(spec, level)))
      .map(({ field }) => field.id);
    const isCopy = user.kind === kind && user.base === id;
    return [...(isCopy ? [undefined] : []), ...fields].map((field) => ({
      kind: user.kind,
      id: user.id,
      field,
    }));
  });
  return { objects, lines: await linesUsing(map.gathered.own, id) };
}
