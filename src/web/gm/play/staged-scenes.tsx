import { useState } from "react";
import { Button, QuietButton } from "../../ui/button";
import { useKept } from "../drafts/use-kept";
import { SceneSharing } from "../players/show-players";
import { useSession } from "../session";
import { SceneButtons, SceneFace } from "../steps/scene-face";
import { HeadThere } from "./head-there";
import styles from "./staged-scenes.module.css";

const NONE: Record<string, true> = {};
/** Enough for Undo to go back some turns without bringing back what was dismissed. */
const MOST_REMEMBERED = 30;
const PEACEFUL = ["weather", "shortage", "rumour", "fall"];

/** The scenes of the turn that was accepted last. Each stays until the GM dismisses it, or plays on. */
export function StagedScenes() {
  const { screen, catalogue, group, openForm } = useSession();
  const dismissed = useKept("dismissed scenes", NONE);
  const dismiss = (id: string) =>
    dismissed.update((all) => ({
      ...Object.fromEntries(Object.entries(all).slice(-MOST_REMEMBERED)),
      [id]: true,
    }));
  const fights = catalogue.commands.some(({ name }) => name === "after-fight");
  const [picked, setPicked] = useState<string>();
  const staged = screen.scenes
    .map((each) => ({ ...each, id: `${each.entry}/${each.index}` }))
    .filter(({ id }) => dismissed.value[id] === undefined);
  const open = staged.find(({ id }) => id === picked) ?? staged[0];

  return staged.map(({ id, entry, index, scene, notes, afar, group: name }) => {
    const theirs = screen.groups.find((each) => each.name === name) ?? group;
    return (
      <SceneFace
        key={id}
        className={id === open?.id ? undefined : styles.later}
        scene={scene}
        notes={notes}
        label={screen.groups.length > 1 ? name : undefined}
        corner={
          <span className="whole">
            <QuietButton
              className={styles.read}
              aria-label={`Read ${scene.title}`}
              onClick={() => setPicked(id)}
            >
              Read
            </QuietButton>
            <QuietButton aria-label={`Dismiss ${scene.title}`} onClick={() => dismiss(id)}>
              Dismiss
            </QuietButton>
          </span>
        }
      >
        <SceneButtons>
          <SceneSharing scene={scene} index={index} group={name} entry={entry} />
          <HeadThere scene={scene} afar={afar} group={theirs} afterAccepting={(action) => action()} />
          {fights && !afar && !PEACEFUL.includes(scene.kind) && (
            <Button onClick={() => openForm({ name: "after-fight", given: { group: theirs.id } })}>
              After a fight
            </Button>
          )}
          <Button aria-label={`Note on ${scene.title}`} onClick={() => openForm({ name: "note" })}>
            Note
          </Button>
        </SceneButtons>
      </SceneFace>
    );
  });
}
