/** Compiled by src/build/assemblyScript.ts. */
declare module '*.as.ts?binary' {
  const binary: Uint8Array<ArrayBuffer>;
  export default binary;
}
