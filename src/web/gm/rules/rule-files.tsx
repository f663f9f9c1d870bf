import { useRef, useState } from "react";
import type { HouseRulesPreview } from "../../../app/importing/house-rules";
import { isRefusal } from "../../../base/result";
import { Problem } from "../../forms/problem";
import { Button } from "../../ui/button";
import { download } from "../../ui/download";
import { api, ask, sendFile } from "../api";
import { useSession } from "../session";
import { LoadDialog } from "./load-dialog";

/** Carries house rules between campaigns, as one YAML file. */
export function RuleFiles() {
  const { id, screen, catalogue } = useSession();
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const [loading, setLoading] = useState<{ name: string; upload: string; preview: HouseRulesPreview }>();

  async function save(part: "yaml" | "schema") {
    const files = await ask(api.houseRules.files.query({ id }));
    if (isRefusal(files)) setProblem(files.refused);
    else if (part === "yaml") download(`${screen.ruleset}-house-rules.yaml`, files.yaml);
    else download(`${screen.ruleset}-house-rules.schema.json`, JSON.stringify(files.schema, null, 2));
  }

  async function load(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (file === undefined) return;
    const upload = await sendFile(file);
    const preview = isRefusal(upload) ? upload : await ask(api.houseRules.preview.query({ id, upload }));
    setProblem(isRefusal(preview) ? `${file.name}: ${preview.refused}` : undefined);
    if (!isRefusal(upload) && !isRefusal(preview)) setLoading({ name: file.name, upload, preview });
    input.value = "";
  }

  return (
    <>
      <div className="chips">
        <Button
          disabled={!catalogue.rules.some(({ origin }) => origin === "house")}
          onClick={() => save("yaml")}
        >
          Save house rules
        </Button>
        <Button onClick={() => picker.current?.click()}>Load…</Button>
        <Button title="The JSON Schema of a house rules file, for an editor" onClick={() => save("schema")}>
          Schema
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          aria-label="House rules file"
          accept=".yaml,.yml,.json"
          onChange={({ target }) => load(target)}
        />
      </div>
      {loading && <LoadDialog {...loading} onClose={() => setLoading(undefined)} />}
      <Problem text={problem} small />
    </>
  );
}
