import { isRefusal } from "../../../base/result";
import type { MemberView } from "../../../campaign/views/gm-view";
import { CHARACTER_COLOURS } from "../../../world/looks";
import { Avatar } from "../../ui/avatar";
import { Button, QuietButton } from "../../ui/button";
import { useLatest } from "../../ui/use-latest";
import { askForFile } from "../api";
import { useSession } from "../session";
import styles from "./looks.module.css";
import { PictureButton } from "./show-players";

type Member = Pick<MemberView, "name" | "colour" | "portrait">;

/** A picture needs the GM's key, so it is fetched once and kept. Its id names its bytes, which never change. */
const addresses = new Map<string, Promise<string | undefined>>();

async function addressOf(id: string, picture: string) {
  const file = await askForFile({ what: "picture", id, picture });
  if (isRefusal(file)) addresses.delete(picture);
  return isRefusal(file) ? undefined : URL.createObjectURL(file);
}

export function MemberAvatar({ member: { name, colour, portrait } }: { member: Member }) {
  const { id } = useSession();
  const src = useLatest(async () => {
    if (portrait === undefined) return undefined;
    if (!addresses.has(portrait)) addresses.set(portrait, addressOf(id, portrait));
    return addresses.get(portrait);
  }, portrait);
  return <Avatar name={name} colour={colour} src={src} />;
}

/** Picks a character's colour or portrait. */
export function LooksEditor({ member }: { member: Member }) {
  const { give } = useSession();
  const { name, colour, portrait } = member;
  const set = (looks: object) => give("set-looks", { character: name, ...looks });
  return (
    <fieldset className="row tight" aria-label={`How ${name} looks`}>
      {Object.entries(CHARACTER_COLOURS).map(([label, each]) => (
        <Button
          key={each}
          className={styles.colour}
          style={{ background: each }}
          aria-label={label}
          aria-pressed={each === colour}
          onClick={() => set({ colour: each })}
        />
      ))}
      {portrait === undefined ? (
        <PictureButton
          label={`Add a portrait of ${name}`}
          text="Add a portrait"
          onPicture={(id) => set({ portrait: id })}
        />
      ) : (
        <QuietButton onClick={() => set({ portrait: null })}>Remove the portrait</QuietButton>
      )}
    </fieldset>
  );
}
