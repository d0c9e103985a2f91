declare module "virtual:engine" {
  /** The address of each of the engine's files, by its plain name, and Pyodide's `lock`. */
  const addresses: Record<string, string>;
  export default addresses;
}
