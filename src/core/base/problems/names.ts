export const nameProblems = {
  patternEmpty: 'Type a name or a pattern first.',
  patternTooLong: 'The text has {{found}} characters, past the name length limit of {{limit}}.',
  patternUnclosed: 'The brace at position {{position}} is never closed.',
  patternUnopened: 'The brace at position {{position}} closes a group that was never opened.',
  patternBadGroup: '{{group}} is neither a list such as {a,b} nor a range such as {00-99} or {a-z}.',
  patternBackwards: 'The range {{group}} runs backwards. Put the lower end first.',
  patternStar:
    'An archive keeps only hashes of its names, so * would have endless candidates. Use one ? for each unknown character.',
  patternTooLarge:
    'The pattern has more candidates than the limit of {{limit}}. Use fewer ? or narrower ranges.',

  patchDamaged: 'The patch is damaged: its {{part}} part does not fit its data.',
  patchUnknownKind: 'It is a patch of an unknown kind ({{kind}}). Only COPY and BSD0 can be applied.',
  patchLacksBase:
    'It is a patch, and the file that it changes is in none of the archives under it. Open the earlier archives too.',
  patchWrongBase:
    'It is a patch for another version of the file: it needs the MD5 {{expected}}, and the file under it has {{found}}. An archive may be missing or out of order.',
  patchWrongResult: 'The patch is damaged: the patched file has the MD5 {{found}} instead of {{expected}}.',
} as const;
