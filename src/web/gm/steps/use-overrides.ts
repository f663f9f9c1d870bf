import { useKept } from "../drafts/use-kept";

const NONE: Record<string, { value: string; reason: string } | undefined> = {};

/** Overrides that are being typed, by their step's key. They outlast a look at another page. */
export const useOverrides = () => useKept("overrides", NONE, { title: "A changed result", inProposal: true });
