import type { Plugin } from "vite";

const MAKE_PLAIN = `
for (const [name, value] of Object.entries(__vite_ssr_exports__))
  Object.defineProperty(__vite_ssr_exports__, name, { value, writable: true });`;

/**
 * Vitest reads every import through a getter, which is much of the time of a test that plays many turns. No export
 * here is ever reassigned, and no imports form a circle, so once a module has run its exports can be plain values.
 */
export function plainExports(): Plugin {
  return {
    name: "plain-exports",
    enforce: "post",
    transform: (code, file) =>
      /\/src\/.*\.tsx?$/.test(file) ? { code: code + MAKE_PLAIN, map: null } : undefined,
  };
}
