import { names } from "../../../base/words";
import { Problem } from "../../forms/problem";
import { Button } from "../../ui/button";
import { download } from "../../ui/download";
import { askForFile } from "../api";
import { useSession } from "../session";
import { useRequest } from "../use-request";
import { PasteCodes } from "./paste-codes";
import { useSeats } from "./use-seats";

export function DownloadPlayersPage() {
  const { id } = useSession();
  const { request, busy, problem } = useRequest();
  const save = () =>
    request(askForFile({ what: "export", id, as: "players-page", player: true }), (file) =>
      download(file.name, file),
    );
  return (
    <>
      <Button disabled={busy} onClick={save}>
        {busy ? "Making the page…" : "Download the players' page"}
      </Button>
      <Problem text={problem} small />
    </>
  );
}

/** The page to post in the group's chat, and the place for the codes that come back from it. */
export function BetweenNights() {
  const plansWait = useSeats().side?.plansWait;
  return (
    <section className="stack close" aria-label="Between game nights">
      <h2>Between game nights</h2>
      <p className="muted small">
        Post one file in your group's chat, with their map, their sheets, the leads and the story so far.
        {plansWait && " If the party can take downtime, each player plans theirs on it and sends you a code."}
      </p>
      <DownloadPlayersPage />
      {plansWait && (
        <PasteCodes onPlans={(plans) => `What ${names(plans)} planned is waiting ${plansWait}.`} />
      )}
    </section>
  );
}
