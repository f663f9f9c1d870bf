import { useState } from "react";
import { optionsOf } from "../../../base/fields";
import type { Result } from "../../../base/result";
import { count } from "../../../base/words";
import type { CampaignList } from "../../../server/routes/campaigns";
import { DENSITIES, HEXES_TO_A_SITE } from "../../../world/stocking/records";
import { Labelled, SegmentsField, TextBox } from "../../forms/inputs";
import { Problem } from "../../forms/problem";
import { MainButton } from "../../ui/button";
import { namedOptions, Segments } from "../../ui/choices";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { api } from "../api";
import { useKeptAt } from "../drafts/use-kept";
import { FolderInput } from "../importing/folder";
import { HEX_SHAPES } from "../importing/grid-choices";

import { ImportPreview } from "../importing/preview";
import { useImport } from "../importing/use-import";
import { panelsOf } from "../rulesets";

const DENSITY_OPTIONS = optionsOf(DENSITIES);
const MAPS = optionsOf({ generated: "Generated", blank: "Blank", file: "From a file", none: "No map" });

/** A call that makes a campaign. Calls with the same `once` make one between them. */
export type Creation = (once: string) => Promise<Result<{ id: string }>>;

interface Props {
  rulesets: CampaignList["rulesets"];
  /** A map, a key, a picture or a whole campaign to begin from. */
  file: File | undefined;
  onFile(file: File | undefined): void;
  create(creation: Creation, page?: string): Promise<string | undefined>;
  onClose(): void;
}

/** The presets of a rule set, of which its own is the bare one. */
export const startsOf = ({ preset, presets }: Props["rulesets"][number]) =>
  presets.map((each) => ({
    id: each.preset ?? "",
    label: each.preset === preset ? "A bare start" : each.name,
  }));

/** What has been typed and picked for a new campaign. */
export function useNewCampaign(rulesets: Props["rulesets"]) {
  const blank = {
    name: "",
    ruleset: rulesets[0]?.id ?? "",
    wantedPreset: "",
    wantedMap: "generated",
    size: { columns: "30", rows: "20" },
    pointy: false,
    density: "usual",
  };
  return useKeptAt({ campaign: "", subject: "new campaign" }, blank);
}

export function NewCampaign({ rulesets, file, onFile, create, onClose }: Props) {
  const kept = useNewCampaign(rulesets);
  const { name, ruleset, wantedPreset, wantedMap, size, pointy } = kept.value;
  const change = (changes: Partial<typeof kept.value>) => kept.set({ ...kept.value, ...changes });
  const setName = (name: string) => change({ name });
  const [problem, setProblem] = useState<string>();

  const listed = rulesets.find(({ id }) => id === ruleset);
  const presets = listed?.presets ?? [];
  const chosen = presets.find((each) => each.preset === wantedPreset) ?? listed;
  const preset = chosen?.preset;
  const maps = MAPS.filter(({ id }) => id !== "none" || chosen?.mapless);
  const map = file === undefined ? (maps.find(({ id }) => id === wantedMap)?.id ?? "generated") : "file";
  const imported = useImport(map === "file" ? file : undefined, { ruleset, preset });
  const { preview } = imported;
  const whole = preview?.kind === "campaign";

  const density = DENSITY_OPTIONS.find(({ id }) => id === kept.value.density)?.id ?? "usual";

  async function send() {
    const made = {
      map: map === "file" ? undefined : map,
      columns: Number(size.columns),
      rows: Number(size.rows),
      density,
    };
    const refused = await create(
      (once) =>
        map === "file"
          ? api.imports.begin.mutate({
              ...imported.request,
              once,
              ruleset,
              preset,
              name: whole ? undefined : name,
            })
          : api.campaigns.create.mutate({
              once,
              ruleset,
              preset,
              name,
              orientation: pointy ? "pointy" : "flat",
              ...made,
            }),
      whole ? undefined : panelsOf(ruleset).firstPage,
    );
    setProblem(refused);
    if (refused !== undefined) return;
    kept.discard();
    imported.forget();
  }

  return (
    <Dialog title="New campaign" wide={preview !== undefined} onClose={onClose}>
      <Form className="stack" onSend={send}>
        <div className="fields">
          <Labelled label="Name" width={preview ? "medium" : "full"}>
            <TextBox label="Name" required={!whole} maxLength={80} value={name} onText={setName} />
          </Labelled>
          <SegmentsField
            label="Rules"
            help={preview || presets.length > 0 ? undefined : chosen?.blurb}
            width={preview ? "wide" : "full"}
            options={namedOptions(rulesets)}
            value={ruleset}
            onChange={(id) => {
              change({ ruleset: id });
              imported.props.choose({ matches: undefined });
            }}
          />
          {listed && presets.length > 0 && (
            <SegmentsField
              label="Start from"
              help={preview ? undefined : chosen?.blurb}
              width={preview ? "wide" : "full"}
              className="chips"
              options={startsOf(listed)}
              value={preset}
              onChange={(id) => {
                change({ wantedPreset: id });
                imported.props.choose({ matches: undefined });
              }}
            />
          )}
          <SegmentsField
            label="Map"
            width={preview ? "wide" : "full"}
            options={maps}
            value={map}
            onChange={(id) => {
              change({ wantedMap: id });
              if (id !== "file") onFile(undefined);
            }}
          />
          {(map === "generated" || map === "blank") && (
            <>
              {(["columns", "rows"] as const).map((side) => (
                <Labelled key={side} label={side === "rows" ? "Rows" : "Columns"} width="narrow">
                  <input
                    type="number"
                    aria-label={side}
                    required
                    min={1}
                    max={9999}
                    value={size[side]}
                    onChange={(event) => change({ size: { ...size, [side]: event.target.value } })}
                  />
                </Labelled>
              ))}
              <Labelled label={`Hexes, ${count(chosen?.milesPerHex ?? 1, "mile")} across`} width="wide">
                <Segments
                  label="Hexes"
                  options={HEX_SHAPES}
                  value={pointy ? "pointy" : "flat"}
                  onChange={(id) => change({ pointy: id === "pointy" })}
                />
              </Labelled>
            </>
          )}
          {map === "generated" && (
            <SegmentsField
              label="Sites"
              help={`About one in ${HEXES_TO_A_SITE[density]} hexes has a site.`}
              options={DENSITY_OPTIONS}
              value={density}
              onChange={(id) => change({ density: id })}
            />
          )}
          {map === "file" && (
            <Labelled
              label={file?.name || "A map, a hex key, a picture or a campaign"}
              width={preview ? "wide" : "full"}
            >
              <input
                type="file"
                aria-label="Map file"
                onChange={(event) => onFile(event.target.files?.[0])}
              />
            </Labelled>
          )}
          {map === "file" && preview === undefined && <FolderInput onFile={onFile} />}
        </div>
        {map === "file" && imported.waitingFor && (
          <p>Choose {imported.waitingFor} again, and its preview will be as you left it.</p>
        )}
        {preview !== undefined && (
          <ImportPreview key={imported.props.upload} preview={preview} {...imported.props} />
        )}
        <div className="form-actions">
          <Problem text={imported.problem ?? problem} />
          <MainButton disabled={map === "file" && (preview === undefined || imported.problem !== undefined)}>
            Begin
          </MainButton>
        </div>
      </Form>
    </Dialog>
  );
}
