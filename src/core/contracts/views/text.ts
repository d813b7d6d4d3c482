import type { Encoding } from '../../base/text';

export interface DecodedText {
  /** Without a byte order mark, and with '\n' for every line end. */
  text: string;
  encoding: Encoding;
}

export interface TextEdit {
  /** All of it, as `DecodedText` has it. */
  text: string;
}
