export const samples = {
  'units/HumanAbilityStrings.txt': new TextEncoder().encode(
    '[A000]\r\nname=Hail\r\nArt=Icons\\Hail.blp\r\nUberTip="Cold, wet",Colder\r\n\r\n[A001]\r\nTip=TRIGSTR_001\r\n',
  ),
};
