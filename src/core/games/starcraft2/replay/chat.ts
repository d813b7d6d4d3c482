import { Cursor } from '../../../base/cursor';
import { decodeText } from '../../../base/text';
import { checkCardItems } from '../../shared/mapCard';
import { damagedReplay, numberOf, readTagged } from './tagged';

export interface ChatLine {
  loop: number;
  sender: number;
  audience: number;
  text: string;
}

/** The base builds from which the audience has three bits, and from which an announcement has a longer end. */
const [WIDE_AUDIENCE, LONG_ANNOUNCEMENT] = [21955, 45815];
const Message = { chat: 0, ping: 1, loading: 2, serverPing: 3, reconnect: 4, announcement: 5 } as const;
const PLAYER_SETUP = 9;

/** Each byte is used from its lowest bit up, but of a number that spans bytes, the earlier piece is the higher. */
class PackedBits {
  private byte = 0;
  private left = 0;

  constructor(readonly cursor: Cursor) {}

  read(width: number): number {
    let value = 0;
    for (let wanted = width; wanted > 0;) {
      if (this.left === 0) [this.byte, this.left] = [this.cursor.u8(), 8];
      const taken = Math.min(wanted, this.left);
      value = value * 2 ** taken + (this.byte & ((1 << taken) - 1));
      this.byte >>= taken;
      this.left -= taken;
      wanted -= taken;
    }
    return value;
  }

  align(): Cursor {
    this.left = 0;
    return this.cursor;
  }
}

/** Reads `replay.message.events`. */
export function readChat(bytes: Uint8Array, baseBuild: number, isHeroes: boolean): ChatLine[] {
  const bits = new PackedBits(new Cursor(bytes));
  const audienceBits = baseBuild >= WIDE_AUDIENCE ? 3 : 2;
  const lines: ChatLine[] = [];
  for (let loop = 0; bits.align().remaining > 0;) {
    loop += bits.read([6, 14, 22, 32][bits.read(2)]);
    const [sender, kind] = [bits.read(5), bits.read(4)];
    if (kind === Message.chat) {
      const [audience, length] = [bits.read(audienceBits), bits.read(11)];
      // Heroes puts control characters around the names of its emoji.
      const text = decodeText(bits.align().bytes(length), 'utf-8').replace(/\p{Cc}/gu, '');
      checkCardItems(lines.push({ loop, sender, audience, text }));
    } else if (kind === Message.ping) bits.read(audienceBits + 64);
    else if (kind === Message.loading) bits.read(32);
    else if (kind === Message.reconnect) bits.read(2);
    else if (kind === Message.announcement && isHeroes)
      bits.read([0, 37, 32, 16][bits.read(2)] + (baseBuild >= LONG_ANNOUNCEMENT ? 80 : 64));
    else if (kind !== Message.serverPing) damagedReplay();
  }
  return lines;
}

/** By sender, the player's place in the details. `replay.tracker.events` opens with this, except in its first builds. */
export function readSenders(bytes: Uint8Array): Map<number | undefined, number> {
  const [cursor, senders] = [new Cursor(bytes), new Map<number | undefined, number>()];
  while (cursor.remaining > 0) {
    const [, kind, event] = [readTagged(cursor), readTagged(cursor), readTagged(cursor)];
    if (kind !== PLAYER_SETUP) break;
    senders.set(numberOf(event, 2), (numberOf(event, 0) ?? 0) - 1);
  }
  return senders;
}
