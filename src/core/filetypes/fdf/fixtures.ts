export const samples = {
  'ui/ferry.fdf': new TextEncoder().encode(
    [
      'IncludeFile "UI\\Base.fdf",',
      '// StringList { OLD "A comment", }',
      'StringList {',
      '  FERRY_CALL "Call the ferry", /* FERRY_GONE "Gone", */',
      '  KEY_FERRY_SHORTCUT "F",',
      '}',
      'Frame "TEXT" "Fare" INHERITS "Label" {',
      '  Text "Two coins // each",',
      '  Frame "TEXT" "Call" { Text "FERRY_CALL", }',
      '  BackdropBackground "UI\\Ferry.blp",',
      '}',
    ].join('\r\n'),
  ),
};
