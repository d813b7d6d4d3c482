import { viewOf } from '../base/bytes';
import { fail } from '../base/problems';
import { words } from './words';

const codec = 'sparse';

export function decodeSparse(input: Uint8Array, output: Uint8Array): number {
  if (input.length < 4) fail(words.streamCut, { codec });
  const size = Math.min(viewOf(input).getUint32(0), output.length);
  let at = 4;
  let written = 0;
  while (written < size) {
    if (at >= input.length) fail(words.streamCut, { codec });
    const control = input[at++];
    // The last run can overshoot the size.
    if (control & 0x80) {
      const end = at + Math.min((control & 0x7f) + 1, size - written);
      if (end > input.length) fail(words.streamCut, { codec });
      while (at < end) output[written++] = input[at++];
    } else {
      const end = Math.min(written + control + 3, size);
      while (written < end) output[written++] = 0;
    }
  }
  return written;
}
