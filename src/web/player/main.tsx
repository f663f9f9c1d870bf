import "../ui/styles.css";
import "./theme.css";
import "../ui/without-eval";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { guardAgainstDoublePresses } from "../ui/double-press";
import { Live } from "./live";
import { PlayersPage } from "./players-page/players-page";
import { connectSeat } from "./seat/connection";
import { contents } from "./source";
import { openStream } from "./stream";

guardAgainstDoublePresses();

createRoot(document.getElementById("app") ?? document.body).render(
  <StrictMode>
    {contents === null ? <Live stream={openStream()} seat={connectSeat()} /> : <PlayersPage {...contents} />}
  </StrictMode>,
);
