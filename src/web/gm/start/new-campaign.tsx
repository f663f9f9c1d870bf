import { type FormEvent, useState } from "react";
import { isRefusal } from "../../../core/refusal";
import type { MapPreview, NewCampaignRequest, ShelfView } from "../../../server/shelf-routes";
import { Labelled } from "../../forms/inputs";
import { Segments } from "../../ui/choices";
import { Dialog } from "../../ui/dialog";
import { ask } from "../api";
import { useAnswer } from "../use-answer";
import { ImportPreview } from "./import-preview";

const MAPS = [
  { id: "generated", label: "Generated" },
  { id: "blank", label: "Blank" },
  { id: "file", label: "From a file" },
  { id: "none", label: "No map" },
] as const;

const SHAPES = [
  { id: "flat", label: "Flat top" },
  { id: "pointy", label: "Pointy top" },
];

interface Props {
  rulesets: ShelfView["rulesets"];
  create(request: NewCampaignRequest): Promise<string | undefined>;
  onClose(): void;
}

export function NewCampaign({ rulesets, create, onClose }: Props) {
  const [name, setName] = useState("");
  const [ruleset, setRuleset] = useState(rulesets[0]?.id ?? "");
  const [wantedMap, setWantedMap] = useState("generated");
  const [size, setSize] = useState({ columns: "30", rows: "20" });
  const [pointy, setPointy] = useState(false);
  const [upload, setUpload] = useState<string>();
  const [matches, setMatches] = useState<Record<string, string>>({});
  const [start, setStart] = useState<string>();
  const [problem, setProblem] = useState<string>();

  const maps = MAPS.filter(
    ({ id }) => id !== "none" || rulesets.find((each) => each.id === ruleset)?.mapless,
  );
  const map = maps.find(({ id }) => id === wantedMap)?.id ?? "generated";
  const answer = useAnswer<MapPreview>(map === "file" && upload ? "uploads/preview" : null, {
    ruleset,
    upload,
    matches,
  });
  const preview = isRefusal(answer) ? undefined : answer;

  async function read(file: File | undefined) {
    if (file === undefined) return;
    const sent = await ask<{ upload: string }>("uploads", file);
    setProblem(isRefusal(sent) ? `${file.name}: ${sent.refused}` : undefined);
    setUpload(isRefusal(sent) ? undefined : sent.upload);
    setMatches({});
    setStart(undefined);
  }

  async function send(event: FormEvent) {
    event.preventDefault();
    const source =
      map === "file"
        ? { upload, matches, start }
        : { map, columns: Number(size.columns), rows: Number(size.rows) };
    setProblem(await create({ ruleset, name, orientation: pointy ? "pointy" : "flat", ...source }));
  }

  return (
    <Dialog title="New campaign" wide={preview !== undefined} onClose={onClose}>
      <form className="stack" onSubmit={send}>
        <div className="fields">
          <Labelled label="Name" width="wide">
            <input
              aria-label="Name"
              required
              maxLength={80}
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
          </Labelled>
          <Labelled label="Rules" width={preview ? "wide" : "full"}>
            <Segments
              label="Rules"
              options={rulesets.map(({ id, name }) => ({ id, label: name }))}
              value={ruleset}
              onChange={(id) => {
                setRuleset(id);
                setMatches({});
              }}
            />
          </Labelled>
          <Labelled label="Map" width={preview ? "wide" : "full"}>
            <Segments label="Map" options={maps} value={map} onChange={setWantedMap} />
          </Labelled>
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
                    onChange={(event) => setSize({ ...size, [side]: event.target.value })}
                  />
                </Labelled>
              ))}
              <Labelled label="Hexes" width="wide">
                <Segments
                  label="Hexes"
                  options={SHAPES}
                  value={pointy ? "pointy" : "flat"}
                  onChange={(id) => setPointy(id === "pointy")}
                />
              </Labelled>
            </>
          )}
          {map === "file" && (
            <Labelled label="A Text Mapper map" width="wide">
              <input type="file" aria-label="Map file" onChange={(event) => read(event.target.files?.[0])} />
            </Labelled>
          )}
        </div>
        {preview !== undefined && (
          <ImportPreview
            preview={preview}
            matches={matches}
            onMatches={setMatches}
            start={start ?? preview.start}
            onStart={setStart}
          />
        )}
        <div className="form-actions">
          <p className="problem" role="alert">
            {isRefusal(answer) ? answer.refused : problem}
          </p>
          <button type="submit" className="primary" disabled={map === "file" && preview === undefined}>
            Begin
          </button>
        </div>
      </form>
    </Dialog>
  );
}
