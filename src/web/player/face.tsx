import type { PlayerScreen } from "../../campaign/views/player-view";
import { Avatar } from "../ui/avatar";
import { pictureAddress } from "./source";

/** For those who are away, whose colour the screen does not carry. */
const GREY = "#aaa290";

export function Face({ view, name }: { view: PlayerScreen; name: string }) {
  const { colour = GREY, portrait } =
    view.groups.flatMap(({ members }) => members).find((each) => each.name === name) ?? {};
  return <Avatar name={name} colour={colour} src={pictureAddress(portrait)} />;
}
