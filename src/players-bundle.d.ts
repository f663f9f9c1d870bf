declare module "virtual:players-bundle" {
  /** The built players' screen, with its fonts inside its style. */
  const bundle: { script: string; style: string };
  export default bundle;
}
