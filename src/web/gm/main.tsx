import "../ui/styles.css";
import "../ui/without-eval";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { guardAgainstDoublePresses } from "../ui/double-press";
import { LongWork } from "./long-work";
import { Manual } from "./manual/manual";
import { OpenCampaign } from "./open-campaign";
import { useAddress } from "./routing";
import { StartPage } from "./start/start-page";

function App() {
  const { campaign } = useAddress();
  return campaign === undefined ? <StartPage /> : <OpenCampaign key={campaign} id={campaign} />;
}

guardAgainstDoublePresses();

createRoot(document.getElementById("app") ?? document.body).render(
  <StrictMode>
    <App />
    <LongWork />
    <Manual />
  </StrictMode>,
);
