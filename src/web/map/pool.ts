/**
 * Keeps drawings by name on no more than `most()` surfaces, and draws a new one on the surface that was used longest ago.
 * Browsers free a canvas late, and older iPhones refuse new ones once they hold a few hundred megabytes.
 */
export function pool<Surface>(most: () => number, make: () => Surface) {
  const kept = new Map<string, Surface>();
  const spare: Surface[] = [];

  function vacant(): Surface {
    const [oldest] = kept;
    if (spare.length > 0 || oldest === undefined || kept.size < most()) return spare.pop() ?? make();
    kept.delete(oldest[0]);
    return oldest[1];
  }

  return {
    get(name: string, draw: (surface: Surface) => void): Surface {
      let surface = kept.get(name);
      if (surface === undefined) {
        surface = vacant();
        draw(surface);
      }
      kept.delete(name);
      kept.set(name, surface);
      return surface;
    },
    /** Drops the drawings and keeps their surfaces. */
    forget(): void {
      spare.push(...kept.values());
      kept.clear();
    },
  };
}
