import { Button } from "../../ui/button";
import { useKeys } from "../../ui/keys";
import { addressOf, go, useAddress } from "../routing";
import { useSession } from "../session";
import { useSharing } from "./use-sharing";

/** The top bar's way to the Players page. It holds the key that blanks their screens, on every page. */
export function ScreenButton() {
  const { id } = useSession();
  const { page } = useAddress();
  const { sharing, problem, change } = useSharing();
  useKeys({ B: () => change({ blank: !sharing?.blank }) });
  const state = sharing?.blank ? "blank" : sharing?.screens;
  return (
    <Button
      className={sharing?.blank || problem ? "danger whole" : "whole"}
      title={problem}
      aria-current={page === "players" ? "page" : undefined}
      onClick={() => go(addressOf(id, "players"))}
    >
      Players{state ? ` · ${state}` : ""}
    </Button>
  );
}
