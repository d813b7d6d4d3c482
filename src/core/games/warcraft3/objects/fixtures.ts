import { change, objectData } from '../../../filetypes/w3objects/fixtures';

/** Rows of cells with "|" between them. */
export function slk(...rows) {
  const cells = rows.flatMap((row, y) =>
    row
      .split('|')
      .flatMap((text, x) => (text ? `C;X${x + 1};Y${y + 1};K${isNaN(text) ? `"${text}"` : text}` : [])),
  );
  return ['ID;PWXL', ...cells, 'E', ''].join('\r\n');
}

/** Stands in for the game's archives, with values of our own. */
export const gameFiles = {
  'Units\\UnitData.slk': slk('unitID|race', 'hfoo|human', 'hkni|human', 'hpea|human'),
  'Units\\UnitBalance.slk': slk(
    'unitBalanceID|HP|goldcost|defType',
    'hfoo|420|90|large',
    'hkni|700|-|large',
    'hpea|100|10|medium',
  ),
  'Units\\UnitUI.slk': slk('unitUIID|name|file', 'hfoo|internal|units\\soldier'),
  'Units\\UnitAbilities.slk': slk('unitAbilID|abilList', 'hfoo|_', 'hkni|AHbz'),
  'Units\\AbilityData.slk': slk('alias|code|levels|Cool1|Cool2|DataA1|DataA2', 'AHbz|AHbz|2|7|5|3|4'),
  'Units\\HumanUnitStrings.txt': '[hfoo]\r\nName=Footman\r\n[hkni]\r\nName=Rider // on a horse\r\n',
  'Units\\HumanAbilityStrings.txt': '[AHbz]\r\nName=Sleet\r\nTip=One,Two\r\n',
  'Units\\UnitMetaData.slk': slk('ID|displayName|minVal|maxVal', 'uhpm|WESTRING_LIFE|1|9000'),
  'UI\\WorldEditStrings.txt': '[WorldEditStrings]\r\nWESTRING_LIFE="Life, at most"\r\n',
};

export const mapFiles = {
  'war3map.wts': 'STRING 1\r\n{\r\nGuard\r\n}\r\nSTRING 2\r\n{\r\nShared\r\n}\r\n',
  'war3map.w3u': objectData(
    2,
    ['hfoo', change('ugol', 50)],
    [
      'hfooh000',
      change('unam', 'TRIGSTR_001'),
      change('uhpm', 500),
      change('uabi', 'A000'),
      change('utip', 'TRIGSTR_002'),
      change('utub', 'TRIGSTR_002'),
    ],
  ),
  'war3map.w3a': objectData(2, [
    'AHbzA000',
    change('anam', 'Hail', 0, 0),
    change('alev', 3, 0, 0),
    change('Hbz1', 6, 1, 1),
    change('aub1', 'Deals |cffff0000cold|r damage.', 1, 0),
  ]),
  'war3map.j':
    "// 'h000'\nfunction main takes nothing returns nothing\ncall Make('h000')\ncall Make($68303030)\ncall Make(1747988528)\nendfunction\n",
};

/** As an optimiser leaves a map. */
export const optimisedFiles = {
  'war3map.w3u': objectData(2),
  'Units\\UnitData.slk': slk('unitID|race', 'U000|undead'),
  'Units\\UnitBalance.slk': slk('unitBalanceID|HP|def', 'U000|150|'),
  'Units\\AbilityData.slk': slk('alias|code|levels|Cool1|Cool2|DataB1|DataB2', 'A001|AHbz|3|14|12|.5|1'),
  'Units\\UndeadUnitStrings.txt': '[U000]\nName="Cook" // a hero\nPropernames=Podge\nButtonpos=1,2\n',
  'Units\\UndeadAbilityStrings.txt': '[A001]\r\nName=Hook\r\nTip="Far, fast"\r\n',
};
