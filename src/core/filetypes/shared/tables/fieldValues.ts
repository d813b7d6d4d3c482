import { fail } from '../../../base/problems';
import type { ObjectFieldType, FieldOption } from '../../../contracts/objects';
import { fitCell, integerType, NO_ZEROS } from './cellRules';
import { words } from './words';

const WHOLE = integerType(32, true);
const [ON, OFF] = [/^(1|true|yes|on|是)$/i, /^(0|false|no|off|否)$/i];
const MOST_OPTIONS_NAMED = 12;

/** As a list is typed, also on a Chinese keyboard. */
export const listItems = (list: string): string[] =>
  list.split(/[,，、]/).flatMap((item) => (/^[\s_-]*$/.test(item) ? [] : item.trim()));

export const optionFor = (options: readonly FieldOption[], text: string): FieldOption | undefined =>
  options.find(({ value, short }) => [value.toLowerCase(), short].includes(text.toLowerCase())) ??
  options.find(({ label }) => label.includes(text.toLowerCase()));

/** A blank stands for no value of its own in these, since they cannot be empty. */
export const isNumeric = (type: ObjectFieldType): boolean =>
  type.kind === 'choice' ? type.options[0].value === '0' : /number|switch|flags/.test(type.kind);

/**
 * A value as it will be stored. Refuses one that does not fit, with the reason. What `former` already has is never
 * past the limits.
 */
export function fitField(type: ObjectFieldType, text: string, former = '', pastLimits = false): string {
  fitCell({ type: { kind: 'text', forbidden: [NO_ZEROS] } }, text);
  if (isNumeric(type) && text.trim() === '') return '';
  switch (type.kind) {
    case 'number': {
      const value = fitCell({ type: type.isWhole ? WHOLE : { kind: 'float' } }, text);
      const had = former === '' ? [] : [Number(former)];
      const least = Math.min(type.least ?? -Infinity, ...had);
      const most = Math.max(type.most ?? Infinity, ...had);
      if (!pastLimits && Number(value) < least) fail(words.belowLimit, { limit: String(least) });
      if (!pastLimits && Number(value) > most) fail(words.aboveLimit, { limit: String(most) });
      return value;
    }
    case 'switch':
      return ON.test(text.trim()) ? '1' : OFF.test(text.trim()) ? '0' : fail(words.notASwitch);
    case 'flags':
      return fitCell({ type: integerType(31, false) }, text);
    case 'choice': {
      const items = listItems(text).map((item) => {
        const value = optionFor(type.options, item)?.value;
        if (!value && pastLimits && isNumeric(type)) return fitCell({ type: WHOLE }, item);
        if (value || type.isOpen || pastLimits || listItems(former).includes(item)) return value ?? item;
        const options = type.options.slice(0, MOST_OPTIONS_NAMED).map((option) => option.value);
        if (options.length < type.options.length) options.push('…');
        return fail(words.notAnOption, { text: item, options: options.join(', ') });
      });
      return items.length > 1 && !type.isList ? fail(words.onlyOneItem) : items.join();
    }
    case 'objects': {
      const items = listItems(text);
      const limit = Math.max(type.mostItems ?? Infinity, listItems(former).length);
      if (items.length > 1 && !type.isList) fail(words.onlyOneItem);
      return items.length > limit && !pastLimits ? fail(words.itemsLimit, { limit }) : items.join();
    }
    case 'file':
      return text.trim().replaceAll('/', '\\');
    case 'text':
      if (type.isKey && text !== former && !pastLimits)
        return text.trim().length > 1 ? fail(words.notOneKey) : text.normalize('NFKC').trim().toUpperCase();
      return text.replace(/\r\n?/g, '\n');
  }
}
