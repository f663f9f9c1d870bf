import { clsx } from "clsx";
import { useState } from "react";
import { isRefusal } from "../../../base/result";
import { Problem } from "../../forms/problem";
import { Button, MainButton } from "../../ui/button";
import { Buttons } from "../../ui/choices";
import { api, ask } from "../api";
import { Credits } from "../credits";
import { forgetDrafts } from "../drafts/store";
import { useDropped } from "../importing/use-import";
import { ManualButton, ManualTopic } from "../manual/manual";
import { addressOf, go, readAddress } from "../routing";
import { useAnswer } from "../use-answer";
import { Campaigns } from "./campaigns";
import { ExamplePicture } from "./example-picture";
import { type Creation, NewCampaign, startsOf, useNewCampaign } from "./new-campaign";
import styles from "./start.module.css";

export function StartPage() {
  const [changes, setChanges] = useState(0);
  const listed = useAnswer(api.campaigns.list, undefined, changes);
  const loaded = isRefusal(listed) ? undefined : listed;
  const [creating, setCreating] = useState(false);
  const wanted = useNewCampaign(loaded?.rulesets ?? []);
  const [file, setFile] = useState<File>();
  useDropped((dropped) => {
    setFile(dropped);
    setCreating(true);
  });
  const [problem, setProblem] = useState<string>();
  const games = (loaded?.rulesets ?? []).flatMap((each) => (each.presets.length > 0 ? each.presets : [each]));
  // One visit to this page begins one campaign, however often its button is clicked.
  const [once] = useState(() => crypto.randomUUID());

  /** Makes a campaign and opens it. Resolves to the reason if it could not be made. */
  async function create(creation: Creation, page?: string): Promise<string | undefined> {
    const made = await ask(creation(once));
    if (isRefusal(made)) return made.refused;
    if (readAddress().campaign === made.id) return undefined;
    forgetDrafts(made.id);
    go(addressOf(made.id, page));
    return undefined;
  }

  return (
    <main className={clsx("stack", styles.start)}>
      <title>Wayworn</title>
      <header className="spread">
        <div>
          <h1 className="wordmark">Wayworn</h1>
          <p className="muted">
            Wilderness survival at the table: the map, the weather, the water, and getting lost.
          </p>
        </div>
        <span className="beside whole">
          <ManualTopic at="first-evening.md" />
          <ManualButton />
          <MainButton disabled={loaded === undefined} onClick={() => setCreating(true)}>
            New campaign
          </MainButton>
        </span>
      </header>
      <Problem text={isRefusal(listed) ? listed.refused : problem} />
      {loaded !== undefined && (
        <>
          <Campaigns
            listed={loaded}
            onChange={(refused) => {
              setProblem(refused);
              setChanges(changes + 1);
            }}
          />
          {loaded.rulesets
            .filter(({ presets }) => presets.length > 0)
            .map((listing) => (
              <section key={listing.id} className={clsx("card", styles.own)} aria-label={listing.name}>
                <div>
                  <h2>{listing.name}</h2>
                  <p className="muted">{listing.blurb}</p>
                </div>
                <div className="row close">
                  <Buttons
                    options={startsOf(listing)}
                    onPick={(wantedPreset) => {
                      wanted.set({ ...wanted.value, ruleset: listing.id, wantedPreset });
                      setCreating(true);
                    }}
                  />
                </div>
              </section>
            ))}
          <section className="stack">
            <h2>Play an example</h2>
            <ul className={styles.examples}>
              {games.map(({ id, preset, name, blurb }) => (
                <li key={name} className="card">
                  <ExamplePicture ruleset={id} preset={preset} />
                  <h3>{name}</h3>
                  <p className="muted">{blurb}</p>
                  <Button
                    aria-label={`Play the ${name} example`}
                    onClick={async () =>
                      setProblem(
                        await create((once) =>
                          api.campaigns.create.mutate({ ruleset: id, preset, example: true, once }),
                        ),
                      )
                    }
                  >
                    Play the example
                  </Button>
                </li>
              ))}
            </ul>
          </section>
          <Credits rulesets={games} />
          {creating && (
            <NewCampaign
              rulesets={loaded.rulesets}
              file={file}
              onFile={setFile}
              create={create}
              onClose={() => setCreating(false)}
            />
          )}
        </>
      )}
    </main>
  );
}
