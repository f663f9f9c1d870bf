import { clsx } from "clsx";
import type { ReactNode } from "react";
import { QuietButton } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import { useSession } from "../session";
import styles from "./weather-card.module.css";

/** Today's weather and what it does. */
export function WeatherCard({ children }: { children?: ReactNode }) {
  const { screen, catalogue, openForm } = useSession();
  const { weather } = screen;
  if (weather === null) return null;
  return (
    <section className={clsx("floating stack tight", styles.card)} aria-label="Weather">
      <div className="spread">
        <h2>
          <Icon glyph={weather.glyph} /> {weather.name}
        </h2>
        {catalogue.commands.some(({ name }) => name === "set-weather") && (
          <QuietButton onClick={() => openForm({ name: "set-weather" })}>Change</QuietButton>
        )}
      </div>
      {weather.text !== "" && <p className="muted small">{weather.text}</p>}
      {children}
    </section>
  );
}
