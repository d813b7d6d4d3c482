const utf8 = (text) => new TextEncoder().encode(text);

/** Stand-ins for the game's two scripts. */
export const COMMON_J = `type agent extends handle
type widget extends agent
type unit extends widget
type quest extends agent
constant native GetLimit takes nothing returns integer
globals
  constant integer MOST_PLAYERS = GetLimit()
endglobals
native CreateQuest takes nothing returns quest
native Heal takes widget target, real amount returns boolean
native ExecuteFunc takes string name returns nothing
native Start takes code action returns nothing
`;
export const BLIZZARD_J = `globals
  unit bj_last = null
endglobals
function HealBJ takes real amount returns nothing
  call Heal(bj_last, amount)
endfunction
`;

/** It has every kind of statement, and no fault. */
export const SOUND_JASS = String.raw`globals
  constant integer WAVES = $A + 0x1f - 017 + 'h'
  unit array udg_guards
  string udg_note = "Two
lines \\ \" // no comment"
endglobals
native Alive takes unit who returns boolean
function Share takes integer whole, real part returns real
  if whole > 0 and not (part == 0.) then
    return whole * part + .5
  elseif whole % 2 != -1 or 1 < 2 == true then
    return 0.0
  else
    return Share(whole + 1, 1)
  endif
endfunction
function config takes nothing returns nothing
endfunction
function main takes nothing returns nothing
  local integer index = 0
  local widget target
  loop
    exitwhen index>=MOST_PLAYERS
    set target = udg_guards[index]
    if(target!=null)then
      debug call Heal(target, Share(WAVES, 2))
    endif
    set index = index + 1
  endloop
  set udg_note = udg_note + "Sounds\\Horn.wav"
  call HealBJ(5)
  call Start(function config)
  call ExecuteFunc("main")
endfunction
`;

export const samples = {
  'sound.j': utf8(SOUND_JASS),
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
