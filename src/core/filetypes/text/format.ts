import type { FileFormat } from '../../contracts/fileType';
import { applyText, decodeTextView } from '../shared/text/view';

export const format: FileFormat = { decode: { text: decodeTextView }, apply: { text: applyText } };
