export const previews = {};
