import { clsx } from "clsx";
import { useState } from "react";
import { count, figure } from "../../../base/words";
import { SearchBox, Switch } from "../../../web/forms/inputs";
import { Problem } from "../../../web/forms/problem";
import { useGroupForm } from "../../../web/gm/commands/use-sending";
import { DraftNote } from "../../../web/gm/drafts/draft-note";
import type { DialogProps } from "../../../web/gm/rulesets/panels";
import { useQueryAnswer } from "../../../web/gm/rulesets/use-query-answer";
import { useSession } from "../../../web/gm/session";
import { MainButton, QuietButton } from "../../../web/ui/button";
import { Select } from "../../../web/ui/choices";
import { Dialog } from "../../../web/ui/dialog";
import { Form } from "../../../web/ui/form";
import type { ShopView } from "../views/shop";
import styles from "./shop.module.css";

const SHELVES = [
  ["supplies", "Supplies"],
  ["gear", "Gear"],
  ["animals", "Animals"],
  ["vehicles", "Vehicles"],
] as const;
type Basket = Record<keyof ShopView["wares"], Record<string, number>>;

const TITLE = "Buy supplies and gear";
const NOTHING: { basket: Basket; picked?: string; carries?: string; wear?: boolean } = {
  basket: { supplies: {}, gear: {}, animals: {}, vehicles: {} },
};

/** The price list, with what the basket would cost, weigh and last. */
export function ShopDialog({ onClose }: DialogProps) {
  const { group } = useSession();
  const { kept, sending } = useGroupForm("buy", TITLE, group, NOTHING, onClose);
  const { basket, picked, carries, wear = false } = kept.value;
  const [search, setSearch] = useState("");
  const { answer: shop, problem = sending.problem } = useQueryAnswer("ashfall/shop", basket);
  // A kept basket may hold what a house rule has since taken off the shelves.
  if (shop === undefined && problem !== undefined && kept.changed)
    return (
      <Dialog title={TITLE} onClose={onClose}>
        <p className="problem">{problem}</p>
        <DraftNote kept={kept} />
      </Dialog>
    );
  if (shop === undefined) return null;
  const { wares, buyers, carriers, wearable, total, pooled, lasts, load } = shop;
  const buyer = buyers.find(({ id }) => id === picked) ?? buyers.toSorted((a, b) => b.credits - a.credits)[0];
  const carrier = carriers.find(({ id }) => id === carries) ?? buyer;

  function put(shelf: keyof Basket, id: string, amount: number) {
    kept.set({
      ...kept.value,
      basket: { ...basket, [shelf]: { ...basket[shelf], [id]: amount || undefined } },
    });
    sending.clearProblem();
  }

  function send() {
    void sending.send({ fields: { character: buyer?.id, carrier: carrier?.id, wear, ...basket } });
  }

  return (
    <Dialog title={TITLE} wide onClose={onClose}>
      <SearchBox label="Find an item" placeholder="Type to find an item" value={search} onText={setSearch} />
      <Form className="stack" onSend={send}>
        {SHELVES.map(([shelf, title]) => (
          <section key={shelf} aria-label={title}>
            <h3 className="eyebrow">{title}</h3>
            <div className={styles.shelf}>
              {wares[shelf]
                .filter(
                  ({ id, name }) =>
                    basket[shelf][id] || name.toLowerCase().includes(search.trim().toLowerCase()),
                )
                .map(({ id, name, price, weight, held }) => (
                  <label key={id} data-wanted={Boolean(basket[shelf][id])}>
                    <span>
                      {name}
                      <span className="muted small">
                        {[
                          `${figure(price)} cr`,
                          weight > 0 && `${figure(weight)} lb`,
                          held > 0 && `they have ${figure(held)}`,
                        ]
                          .filter(Boolean)
                          .join(" · ")}
                      </span>
                    </span>
                    <input
                      type="number"
                      min={0}
                      aria-label={name}
                      value={basket[shelf][id] || ""}
                      onChange={({ target }) => put(shelf, id, target.valueAsNumber || 0)}
                    />
                  </label>
                ))}
            </div>
          </section>
        ))}
        <div className={clsx("form-actions", styles.till)}>
          <p role="status">
            <b className={total > pooled ? "problem" : "ruling"}>{count(total, "credit")}</b>
            {total > (buyer?.credits ?? 0) && ` of the ${figure(pooled)} that they have between them`}
            {lasts.map(({ name, days }) => ` · ${count(days, "day")} of ${name.toLowerCase()}`)}
            {load && (
              <span className={load.over ? "problem" : undefined}>
                {` · Load ${figure(load.carried)} of ${figure(load.most)} lb`}
                {load.over && ": overloaded"}
              </span>
            )}
          </p>
          <Select
            label="Who pays"
            options={buyers.map(({ id, name, credits }) => ({
              id,
              label: `${name} buys, with ${count(credits, "credit")}`,
            }))}
            value={buyer?.id ?? ""}
            onChange={(id) => kept.set({ ...kept.value, picked: id })}
          />
          {carriers.length > 0 && (
            <Select
              label="Who carries the gear"
              options={carriers.map(({ id, name }) => ({ id, label: `${name} carries` }))}
              value={carrier?.id ?? ""}
              onChange={(id) => kept.set({ ...kept.value, carries: id })}
            />
          )}
          {wearable && (
            <Switch label="Wear it now" on={wear} onChange={(on) => kept.set({ ...kept.value, wear: on })} />
          )}
          {kept.changed && <QuietButton onClick={kept.discard}>Empty the basket</QuietButton>}
          <MainButton>Buy</MainButton>
          <Problem text={problem} />
        </div>
      </Form>
    </Dialog>
  );
}
