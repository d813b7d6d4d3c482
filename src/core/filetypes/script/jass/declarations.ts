export interface JassType {
  name: string;
  parent?: JassType;
}

export interface Variable {
  type: JassType;
  isArray?: boolean;
  isConstant?: boolean;
  /** A local that nothing has given a value yet. */
  isUnset?: boolean;
}

export interface Signature {
  parameters: JassType[];
  returns: JassType;
  isConstant: boolean;
  isNative: boolean;
}

/** What a script, and those before it, have declared. */
export interface Declarations {
  types: Map<string, JassType>;
  globals: Map<string, Variable>;
  functions: Map<string, Signature>;
}

const BUILT_IN = ['integer', 'real', 'boolean', 'string', 'code', 'handle'].map((name): JassType => ({
  name,
}));
const [integer, real, boolean, string, code, handle] = BUILT_IN;

/** `unknown` fits everywhere, so that one mistake draws one finding. */
export const Type = {
  integer,
  real,
  boolean,
  string,
  code,
  handle,
  nothing: { name: 'nothing' } as JassType,
  null: { name: 'null' } as JassType,
  unknown: { name: '?' } as JassType,
};

const declaring = (types: JassType[]): Declarations => ({
  types: new Map(types.map((type) => [type.name, type])),
  globals: new Map(),
  functions: new Map(),
});

/** What `common.j` starts from. */
export const LANGUAGE = declaring(BUILT_IN);

/** Where there is no `common.j`: kinds of handle that it has in every patch, and of which none is another. */
export const STAND_IN = declaring([
  ...BUILT_IN,
  ...`unit item destructable player group force trigger timer location rect region effect sound quest dialog
  button gamecache texttag multiboard leaderboard`
    .split(/\s+/)
    .map((name) => ({ name, parent: handle })),
]);

export const copyOf = ({ types, globals, functions }: Declarations): Declarations => ({
  types: new Map(types),
  globals: new Map(globals),
  functions: new Map(functions),
});

/** Far more than the game's own have. It keeps every walk up a type's parents short. */
const MOST_ANCESTORS = 64;

export function descendsFrom(type: JassType, ancestor: JassType): boolean {
  let each: JassType | undefined = type;
  for (let steps = 0; each; each = each.parent)
    if (each === ancestor || each === Type.unknown || ++steps > MOST_ANCESTORS) return true;
  return ancestor === Type.unknown;
}

export const isNumber = (type: JassType): boolean => descendsFrom(type, integer) || descendsFrom(type, real);

export function isAssignable(from: JassType, to: JassType): boolean {
  if (from === Type.null) return to !== boolean;
  return descendsFrom(from, to) || (from === integer && to === real);
}

export function areComparable(a: JassType, b: JassType): boolean {
  if (a === Type.nothing || b === Type.nothing) return false;
  if (a === Type.null || b === Type.null || (isNumber(a) && isNumber(b))) return true;
  return BUILT_IN.some((root) => descendsFrom(a, root) && descendsFrom(b, root));
}

export type NameKind = keyof Declarations;

/** The game's scripts keep to these forms, so any other name is not theirs, whether or not they are at hand. */
const GAME_NAMES: Record<NameKind, RegExp> = {
  types: /^[a-z]+$/,
  globals: /^(bj_|filter|[A-Z][A-Z\d]*_|TRUE$|FALSE$)/,
  functions: /^(?!(Init)?Trig_)[A-Z]/,
};

export const mayBeTheGames = (kind: NameKind, name: string): boolean => GAME_NAMES[kind].test(name);
