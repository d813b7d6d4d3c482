export const readingProblems = {
  unexpected: 'Reliquary hit a fault of its own: {{detail}}',
  endsEarly: 'The data ends too early: {{needed}} bytes are needed and only {{found}} are there.',
} as const;
