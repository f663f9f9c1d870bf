import { useSyncExternalStore } from "react";
import { listeners } from "./listeners";
import { store, stored } from "./stored";

export type Theme = "dark" | "light";

const { announce, subscribe } = listeners();
const current = (): Theme => (stored("theme") === "light" ? "light" : "dark");
document.documentElement.dataset.theme = current();

export function setTheme(theme: Theme): void {
  store("theme", theme);
  document.documentElement.dataset.theme = theme;
  announce();
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, current);
}
