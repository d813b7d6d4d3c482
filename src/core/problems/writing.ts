export const writingProblems = {} as const;
