import { type RefObject, useEffect, useRef, useState } from "react";

/** So much of a scene, from its top, must have been on the screen: its title and the start of its words. */
const ENOUGH = 64;

/** Keeps track of the scenes in `body` that the GM has not yet had on the screen. */
export function useInSight(body: RefObject<HTMLElement | null>, watching: boolean) {
  const seen = useRef(new WeakMap<Element, string>());
  const [waiting, setWaiting] = useState(0);

  function unseen(): Element[] {
    const frame = body.current?.getBoundingClientRect();
    if (frame === undefined || !watching) return [];
    const [from, to] = [Math.max(frame.top, 0), Math.min(frame.bottom, innerHeight)];
    return [...(body.current?.querySelectorAll("[data-scene]") ?? [])].filter((scene) => {
      const { top, height } = scene.getBoundingClientRect();
      // A die that is typed over can put another scene in the same card.
      const title = scene.getAttribute("aria-label") ?? "";
      if (top >= from - 1 && top + Math.min(height, ENOUGH, to - from) <= to + 1)
        seen.current.set(scene, title);
      return seen.current.get(scene) !== title;
    });
  }

  useEffect(() => {
    const look = () => setWaiting(unseen().length);
    look();
    addEventListener("scroll", look, true);
    addEventListener("resize", look);
    return () => {
      removeEventListener("scroll", look, true);
      removeEventListener("resize", look);
    };
  });

  return {
    waiting,
    /** Brings the next of them into sight. Returns whether there was one. */
    showNext(): boolean {
      const [next] = unseen();
      next?.scrollIntoView({ block: "start" });
      if (next !== undefined) seen.current.set(next, next.getAttribute("aria-label") ?? "");
      setWaiting(unseen().length);
      return next !== undefined;
    },
  };
}
