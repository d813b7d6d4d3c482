export const editTasks = {};
