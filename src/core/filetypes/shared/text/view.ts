import { extensionOf } from '../../../base/paths';
import type { Encoding } from '../../../base/text';
import type { EditContext, FileContext } from '../../../contracts/fileType';
import type { DecodedText, TextEdit } from '../../../contracts/views/text';
import { decodeForEditing } from './decode';
import { applyTextEdit } from './edit';
import { detectEncoding } from './encoding';

export function textEncodingOf(
  bytes: Uint8Array,
  { options, codePage, game, path }: FileContext,
): Encoding | Promise<Encoding> {
  const { text, textTypes } = game.encodings;
  const expected = (textTypes?.includes(extensionOf(path)) ?? true) ? text : undefined;
  return options.encoding ?? detectEncoding(bytes, codePage, expected);
}

export async function decodeTextView(bytes: Uint8Array, context: FileContext): Promise<DecodedText> {
  const encoding = await textEncodingOf(bytes, context);
  return { text: decodeForEditing(bytes, encoding), encoding };
}

export async function applyText(
  bytes: Uint8Array,
  { text }: TextEdit,
  context: EditContext,
): Promise<Uint8Array> {
  return applyTextEdit(bytes, await textEncodingOf(bytes, context), text);
}
