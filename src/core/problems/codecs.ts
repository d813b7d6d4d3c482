export const codecProblems = {} as const;
