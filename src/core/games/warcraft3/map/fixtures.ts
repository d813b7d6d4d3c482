import { f32, pack, u32, zeros } from '../../../../testing/bytes';
import { samples as terrains } from '../../../filetypes/w3e/fixtures';
import { w3i } from '../../../filetypes/w3i/fixtures';

const list = (members) => [u32(members.length), members];
const z = (text) => [new TextEncoder().encode(text), 0];

export function unitsFile(hasSkins, ...units) {
  const record = ([id, x, y, owner]) => [
    [id, u32(0), f32(x, y, 0, 0, 1, 1, 1), hasSkins ? id : [], 2, u32(owner), zeros(2), u32(-1, -1, -1)],
    list([list([['ratc', u32(50)]])]),
    [zeros(24), list([]), list([['AHbz', u32(0, 1)]]), u32(0, 1), zeros(12)],
  ];
  return pack('W3do', u32(8, 11), list(units.map(record)));
}

export const preset = (value) => ({ kind: 0, value });
export const variable = (value, index) => ({ kind: 1, value, index });
export const literal = (value) => ({ kind: 3, value });
export const call = (value, ...given) => ({ kind: 2, value, call: { kind: 3, name: value, given } });

/** Version 8 stands for the tree of 1.31. A trigger is a name and its steps, which one that is text lacks. */
export function triggersFile(version, triggers) {
  const isTree = version === 8;
  const since = (first, ...parts) => (version >= first ? parts : []);
  const argument = ({ kind, value, call, index }) => [
    [u32(kind), z(value)],
    call ? [u32(1), step(call)] : u32(0),
    index ? [u32(1), argument(index)] : u32(0),
  ];
  const step = ({ kind = 2, branch, name, isOff, given = [], children = [] }) => [
    [u32(kind), branch === undefined ? [] : u32(branch), z(name), u32(isOff ? 0 : 1)],
    given.map(argument),
    since(6, list(children.map(step))),
  ];
  const trigger = ({ name, steps, isOff }) => [
    [since(8, u32(8)), z(name), z(''), since(6, u32(0)), since(8, u32(9))],
    [u32(isOff ? 0 : 1, steps ? 0 : 1, 0, 0, 5), list((steps ?? []).map(step))],
  ];
  const category = (id, name, parent) => [u32(id), z(name), since(7, u32(0)), since(8, u32(0, parent))];
  const variables = list([
    [z('Score'), z('integer'), u32(1, 1), since(7, u32(1)), u32(0), z(''), since(8, u32(7, 0))],
  ]);

  const roots = [
    [u32(1), category(0, 'a.w3x', -1)],
    [u32(4), category(5, 'Start', 0)],
  ];
  return isTree
    ? pack(
        'WTG!',
        u32(0x80000004, 7),
        zeros(64),
        u32(2),
        variables,
        list([...roots, ...triggers.map(trigger)]),
      )
    : pack(
        'WTG!',
        u32(version),
        list([category(5, 'Start')]),
        u32(2),
        variables,
        list(triggers.map(trigger)),
      );
}

export function scriptsFile(isTree, header, ...scripts) {
  const script = (text) => (text ? [u32(text.length + 1), z(text)] : u32(0));
  const start = [u32(1), z(''), script(header)];
  return isTree ? pack(u32(0x80000004), start, scripts.map(script)) : pack(start, list(scripts.map(script)));
}

export const TRIGGERS = [
  {
    name: 'Greet',
    steps: [
      { kind: 0, name: 'MapInit' },
      { name: 'Say', given: [call('Owner', variable('Score', literal('1'))), literal('TRIGSTR_001')] },
      { name: 'Wait', given: [literal('2.5')] },
      { name: 'Melee', given: [preset('Player00')] },
    ],
  },
  { name: 'Typed', isOff: true },
];

/** The terrain has 3 × 3 tiles of 128, from 0, 0. */
export const mapFiles = {
  'war3map.w3i': w3i(25),
  'war3map.wts': pack('STRING 1\r\n{\r\n|cffFFAA00Gold|r || Isle\r\n}\r\n'),
  'war3map.w3e': terrains['classic.w3e'],
  'war3mapUnits.doo': unitsFile(false, ['sloc', 96, 288, 1], ['ngol', 192, 192, 15], ['hfoo', 0, 0, 0]),
  'war3map.doo': pack('W3do', u32(8, 11, 2), zeros(108)),
  'war3map.w3r': pack(u32(5), list([[f32(0, 0, 192, 96), z('Camp'), zeros(8), z(''), zeros(4)]])),
  'war3map.w3c': pack(u32(0), list([[zeros(40), z('View')]])),
  'war3map.w3s': u32(1, 0),
  'war3map.wtg': triggersFile(7, TRIGGERS),
  'war3map.wct': scriptsFile(false, 'globals', '', 'one\r\ntwo'),
};

export const protectedFiles = {
  'war3map.w3i': mapFiles['war3map.w3i'],
  'war3map.w3e': mapFiles['war3map.w3e'],
  'war3map.wts': mapFiles['war3map.wts'],
  'war3map.mmp': pack(u32(0), list([u32(2, 64, 192, 0), u32(1, 9, 9, 0)])),
};
