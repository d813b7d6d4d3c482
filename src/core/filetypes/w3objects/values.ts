import { decodeText } from '../../base/text';
import type { CellType } from '../../contracts/views/table';
import { withPlainLineEnds } from '../shared/playerTexts/spans';
import { bytesOf, f32, i32 } from '../shared/records/record';
import { fitCell, integerType, NO_ZEROS } from '../shared/tables/cellRules';
import { movableRule, ReferredStrings } from '../wts/references';
import { changesOf, type FieldChange, type GameObject, type ValueType } from './objectData';

/** The game crashes on a longer text. */
export const TEXT_RULE = movableRule(1023);

export const CELL_TYPES: Record<ValueType, CellType> = {
  int: integerType(32, true),
  real: { kind: 'float' },
  unreal: { kind: 'float' },
  text: { kind: 'text', forbidden: [NO_ZEROS] },
};

/** With a reference as it is stored. */
export function valueOf({ type, value }: FieldChange): string {
  if (typeof type === 'number') return '';
  if (type === 'text') return withPlainLineEnds(decodeText(value, 'utf-8'));
  return String((type === 'int' ? i32 : f32).read(value, 0));
}

/** The first of these fields that the object gives a text. */
export function firstText(object: GameObject, fields: readonly string[]): string | undefined {
  const texts = changesOf(object).filter(({ type, value }) => type === 'text' && value.length > 0);
  const [found] = fields.flatMap((wanted) => texts.filter(({ field }) => field === wanted));
  return found && valueOf(found);
}

export const storedNumber = (type: ValueType, text: string): Uint8Array =>
  bytesOf(type === 'int' ? i32 : f32, Number(fitCell({ type: CELL_TYPES[type] }, text)));

/** The bytes that show `text`, in place of the value `stored`. */
export function storedValue(
  type: ValueType,
  text: string,
  stored: string,
  strings: ReferredStrings,
): Uint8Array {
  if (type === 'text') return new TextEncoder().encode(strings.store(stored, text, TEXT_RULE));
  return storedNumber(type, text);
}
