/** Stands in for tasks of a module that loads when one of them is first called. */
export function onDemandTasks<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  ...names: Name[]
): Pick<Module, Name> {
  const standIn =
    (name: Name) =>
    async (...inputs: never[]) =>
      ((await load())[name] as (...inputs: never[]) => unknown)(...inputs);
  return Object.fromEntries(names.map((name) => [name, standIn(name)])) as Pick<Module, Name>;
}
