import type { ReactNode } from "react";
import "./switch.css";

export function Switch({
  on,
  onChange,
  children,
}: {
  on: boolean;
  onChange(on: boolean): void;
  children: ReactNode;
}) {
  return (
    <label className="player-switch">
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
