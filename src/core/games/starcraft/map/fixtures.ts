import { pack, padTo, u16, u32, zeros } from '../../../../testing/bytes';
import { chkSection, chkStrings } from '../../../filetypes/chk/fixtures';

export const unit = (type, x, y, owner = 0) => padTo(36, u32(0), u16(x, y, type), zeros(6), owner);

export const condition = (type, { location = 0, player = 0, amount = 0, unit = 0, how = 0, flags = 0 }) =>
  padTo(20, u32(location, player, amount), u16(unit), how, type, 0, flags);

export const action = (
  type,
  { location = 0, text = 0, player = 0, number = 0, unit = 0, how = 0, flags = 0 },
) => padTo(32, u32(location, text, 0, 0, player, number), u16(unit), type, how, flags);

export const triggerOf = (owners, conditions, actions) =>
  pack(
    padTo(320, conditions),
    padTo(2052, actions),
    Array.from({ length: 28 }, (_, player) => Number(owners.includes(player))),
  );

/** Two tiles of Badlands: one that is blocked, and low ground. */
export const scenario = pack(
  chkSection('DIM ', u16(2, 1)),
  chkSection('ERA ', u16(0x100)),
  chkSection('MTXM', u16(0, 0x21)),
  chkSection('UNIT', unit(214, 16, 16, 2), unit(176, 48, 8), unit(5, 1, 1), unit(5, 9000, 1)),
  chkSection('THG2', padTo(10, u16(1, 5, 5))),
  chkSection('SPRP', u16(1, 0)),
  chkSection('MRGN', padTo(1280, zeros(16), u16(2))),
  chkStrings('STR ', '\x06Red\x01 Isle', 'Gate', '\x13\x04Go\r\nnow', 'Opening'),
  chkSection(
    'TRIG',
    triggerOf(
      [0, 18],
      [
        condition(3, { location: 1, player: 13, amount: 2, unit: 1 }),
        condition(15, { player: 100, how: 10 }),
      ],
      [
        action(47, { text: 4 }),
        action(9, { text: 3, flags: 2 }),
        action(23, { location: 2, unit: 229 }),
        action(11, { location: 1, unit: 2, number: 1 }),
        action(44, { location: 1, unit: 2, how: 3 }),
        action(99, {}),
      ],
    ),
  ),
);

/** The second variant of group 2 is tile 1, whose pieces are half red and half black. */
export const tileset = {
  'tileset/badlands.cv5': padTo(156, zeros(124), u16(0, 1)),
  'tileset/badlands.vx4': pack(zeros(32), u16(...Array(16).fill(3))),
  'tileset/badlands.vr4': padTo(128, zeros(64), Array(32).fill(1)),
  'tileset/badlands.wpe': padTo(1024, zeros(4), 200),
};
