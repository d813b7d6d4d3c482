const utf8 = (text) => new TextEncoder().encode(text);

export const samples = {
  'triggers.j': utf8(
    [
      'function main takes nothing returns nothing',
      '  // call DisplayTextToForce(all, "A comment")',
      '  call SetMapName("TRIGSTR_001")',
      '  call DisplayTextToForce(all, "Say \\"hi\\"\\nto C:\\\\")',
      '  call DisplayTimedTextToPlayer(Player(0), 0, 0, 5, ("Gold: " + I2S(\'h"0"\')))',
      '  call ExecuteFunc("main")',
      '  call Wrapped("Wave one")',
      '  call Wrapped("units\\\\Footman.mdl")',
      '  if GetUnitName(u) == "Guard" then',
      '  endif',
      'endfunction',
    ].join('\r\n'),
  ),
  'triggers.lua': utf8(
    [
      'function main() --[[ DisplayTextToForce(all, "A comment") ]]',
      "  DisplayTextToForce(all, 'It\\'s \\228\\189\\160')",
      '  QuestMessageBJ(all, 1, [==[Long]]\ntext]==])',
      '  saved["key"] = "Other"',
      'end',
    ].join('\n'),
  ),
};
