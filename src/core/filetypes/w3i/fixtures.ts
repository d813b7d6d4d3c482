import { pack, u32, zeros } from '../../../testing/bytes';

export function w3i(version, hasPlayerSkins = version >= 39) {
  const skin = hasPlayerSkins ? u32(64) : [];
  const since = (first, ...parts) => (version >= first ? parts : []);
  return pack(
    u32(version, 1, 6052),
    since(27, zeros(16)),
    'TRIGSTR_001\0|cffff0000Ann|r\0One|nTwo\0Any\0',
    [zeros(48), u32(52, 84, 0x8010), 'L', u32(0), since(39, u32(0))],
    [since(25, 'model\0'), 'a\0b\0c\0', u32(0), since(25, 'model\0'), 'd\0e\0f\0'],
    since(39, u32(9, 9, 9, 9, 9, 9)),
    since(25, zeros(24), 'cave\0', zeros(5)),
    [since(28, u32(1)), since(31, u32(3, 1)), since(32, u32(1650, 3000)), since(33, u32(1250))],
    since(39, u32(0, 100, 10, 0, 50, 20, 100, 0, 100, -1)),
    u32(2),
    [u32(0, 1, 2), skin, u32(0), 'Red\0', zeros(16), since(31, zeros(8))],
    [u32(3, 2, 0), skin, u32(0), 'Foe\0', zeros(16), since(31, zeros(8))],
    [u32(1, 0, -1), 'Allies\0'],
    [zeros(12), since(25, zeros(4))],
  );
}

export const samples = {
  'classic.w3i': w3i(25),
  'reforged.w3i': w3i(33),
  'newest.w3i': w3i(39),
  'campaign.w3f': pack(
    [u32(1, 1, 6052), 'Saga\0Hard\0Ann\0Long\0'],
    [zeros(8), '\0\0', zeros(4), '\0', zeros(24)],
    [u32(1, 1), 'Chapter One\0Landfall\0isle.w3x\0'],
    [u32(1), '\0isle.w3x\0'],
  ),
};
