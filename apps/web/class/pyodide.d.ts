declare module "pyodide/pyodide.asm.mjs" {
  const create: never;
  export default create;
}
