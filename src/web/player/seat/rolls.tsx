import { clsx } from "clsx";
import { type FormEvent, useState } from "react";
import type { CharacterView } from "../../../app/seats/seat-view";
import { spoken } from "../../../base/dice/spoken";
import { reasonsAlone } from "../../../base/modifiers";
import { capitalised, count, listed, signed } from "../../../base/words";
import { Button, MainButton } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import type { SeatProps } from "./props";
import styles from "./rolls.module.css";

type Roll = NonNullable<CharacterView["roll"]>;

function RealDice({ roll: { id, sides }, say }: Pick<SeatProps, "say"> & { roll: Roll }) {
  function send(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    return say({ type: "roll", id, typed: new FormData(event.currentTarget).getAll("face").map(Number) });
  }
  return (
    <form className="stack" onSubmit={send}>
      <p className="muted">
        Type {sides.length > 1 ? "each die" : "the die"} as it fell, with nothing added.
      </p>
      <div className={clsx("row", styles.faces)}>
        {sides.map((each, place) => (
          <input
            // biome-ignore lint/suspicious/noArrayIndexKey: a die is known by its place in the roll
            key={place}
            // biome-ignore lint/a11y/noAutofocus: they have just asked to type
            autoFocus={place === 0}
            name="face"
            aria-label={`d${each}${sides.length > 1 ? `, die ${place + 1}` : ""}`}
            placeholder={`d${each}`}
            inputMode="numeric"
            pattern="[0-9]+"
            maxLength={4}
            autoComplete="off"
            required
          />
        ))}
      </div>
      <MainButton>Send</MainButton>
    </form>
  );
}

export function RollCard({ me, say, roll }: SeatProps & { roll: Roll }) {
  const [real, setReal] = useState(false);
  const { id, title, notation, bonus } = roll;
  const dice = spoken(notation);
  return (
    <article className={clsx("card stack", styles.roll)} aria-label="Your roll">
      <p className="eyebrow ruling">Your roll</p>
      <h1>{title}</h1>
      {!real && <Icon glyph={roll.sides[0] === 20 ? "dice-twenty-faces-twenty" : "rolling-dices"} />}
      <div>
        <p className={styles.dice}>
          {dice.startsWith("the") ? capitalised(dice) : dice}{" "}
          {bonus?.value ? signed(bonus.value).replace(/^./, "$& ") : ""}
        </p>
        {bonus !== undefined && <p className="muted">{reasonsAlone(bonus)}</p>}
      </div>
      {real ? (
        <RealDice roll={roll} say={say} />
      ) : (
        <MainButton onClick={() => say({ type: "roll", id })}>Roll</MainButton>
      )}
      <Button onClick={() => setReal(!real)}>
        {real ? "Back" : `I rolled ${roll.sides.length > 1 ? "real dice" : "a real die"}`}
      </Button>
      {me.laterRolls > 0 && <p className="muted">{count(me.laterRolls, "more roll")} after this.</p>}
    </article>
  );
}

/** What they rolled, latest first. What came of it is for the GM to tell. */
export function Rolled({ me }: Pick<SeatProps, "me">) {
  if (me.rolled.length === 0) return null;
  return (
    <ul className="stack close" aria-label="Your rolls" aria-live="polite">
      {me.rolled
        .map(({ title, faces, total, real }, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rolls are only ever added at the end
          <li key={place} className="card spread">
            <span className="grow">
              <b>{title}</b>
              <br />
              <span className="muted">
                {real ? "You rolled" : "Wayworn rolled"} {listed(faces.map(String))}
              </span>
            </span>
            <b className={styles.total}>{total}</b>
          </li>
        ))
        .reverse()}
    </ul>
  );
}

export function Choices({ me, say }: SeatProps) {
  return me.choices.map(({ id, title, options, value }) => (
    <fieldset key={id} className={clsx("card stack close", styles.choice)} aria-label={title}>
      <p className="eyebrow ruling">Your choice</p>
      <h2>{title}</h2>
      <div className="chips">
        {options.map((option) => (
          <Button
            key={option.id}
            aria-pressed={option.id === value}
            onClick={() => say({ type: "choose", id, value: option.id })}
          >
            {option.label}
          </Button>
        ))}
      </div>
    </fieldset>
  ));
}
