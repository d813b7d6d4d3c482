export const assetProblems = {} as const;
