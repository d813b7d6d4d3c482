import { extensionOf, withoutExtension } from '../../base/paths';
import { kindOfExtension } from '../../filetypes/registry';

/** A typed name that has no extension gets the model's. The end of "Arena v1.2b" or "Hero.Defense" is none. */
export function withExtensionOf(model: string, typed: string): string {
  const name = typed.trim().replace(/\.+$/, '');
  const extension = extensionOf(name);
  const hasOne =
    extension === extensionOf(model) ||
    /^[a-z]\w\w$/.test(extension) ||
    kindOfExtension(extension) === 'archive';
  return name === '' || hasOne ? name : name + model.slice(withoutExtension(model).length);
}
