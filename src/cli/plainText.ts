const codeOf = (control: string, digits: number): string =>
  control.charCodeAt(0).toString(16).padStart(digits, '0');
const inUnicode = (control: string): string => `\\u${codeOf(control, 4)}`;

/** A name from an archive could hold escape sequences or turn the text's direction, and a terminal would obey. */
export const asText = (text: string): string =>
  text.replace(/\p{Cc}/gu, (control) => `\\x${codeOf(control, 2)}`).replace(/\p{Bidi_Control}/gu, inUnicode);

/** JSON escapes only the first 32 control codes by itself. */
export const asJson = (value: unknown): string =>
  JSON.stringify(value, undefined, 2).replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, inUnicode);

/** The same for a text whose lines and tabs stay. */
export const asLines = (text: string): string => text.replaceAll('\r\n', '\n').replace(/[^\t\n]+/g, asText);
