import { offsetsOf, pack, padTo, u16, u32, zeros } from '../../../testing/bytes';

export const chkSection = (name, ...data) => pack(name, u32(pack(data).length), data);
export function chkStrings(name, ...texts) {
  const [entry, size] = name === 'STRx' ? [u32, 4] : [u16, 2];
  const bodies = texts.map((text) => pack(text, 0));
  return chkSection(
    name,
    entry(texts.length, ...offsetsOf(bodies, size * (texts.length + 1)).slice(0, -1)),
    bodies,
  );
}

/** An action is its type, its text's id, its sound's id, and its player. */
export const trigger = (...actions) =>
  padTo(
    2400,
    zeros(320),
    actions.map(([type, text, sound = 0, player = 0]) =>
      padTo(32, u32(0, text, sound, 0, player, 0), u16(0), type),
    ),
  );

export const samples = {
  'scenario.chk': pack(
    chkSection('VER ', u16(205)),
    chkSection('DIM ', u16(64, 96)),
    chkSection('OWNR', padTo(12, 6, 0, 5)),
    chkSection('SIDE', padTo(12, 5, 0, 2)),
    chkSection('SPRP', u16(1, 2)),
    chkStrings('STR ', '\x03Big \x04Game', 'One\r\nTwo'),
  ),
  'triggers.chk': pack(
    chkSection('VER ', u16(205)),
    chkSection('SPRP', u16(1, 0)),
    chkStrings('STR ', 'Isle', 'Go!', 'horn.wav', 'A comment', 'Listen'),
    chkSection('TRIG', trigger([9, 2], [47, 4], [9, 3], [8, 0, 3], [9, 2])),
    chkSection('MBRF', trigger([3, 5])),
  ),
};
