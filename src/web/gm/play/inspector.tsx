import { clsx } from "clsx";
import { distance, type Hex, sameHex } from "../../../base/hex/hex";
import { capitalised, count } from "../../../base/words";
import { readRumourLine } from "../../../kit/gazetteer/site-rumours";
import { sightingAt } from "../../../world/knowledge/knowledge";
import { FAMILIARITY } from "../../../world/knowledge/sighting";
import { groundAt, hexLabel, type Site, siteAt, WAYS } from "../../../world/map/atlas";
import { plainText } from "../../../world/map/links";
import { terrainOf } from "../../../world/map/terrain";
import { Button, QuietButton } from "../../ui/button";
import { Select } from "../../ui/choices";
import { Icon } from "../../ui/glyph";
import { formAbout } from "../commands/form-request";
import { HexHistory } from "../journal/hex-history";
import { FeaturesButton } from "../map-editor/features-button";
import { GmText } from "../map-editor/gm-text";
import { LinkedText } from "../map-editor/linked-text";
import { QuickFeatures } from "../map-editor/quick-features";
import { Stocking } from "../map-editor/stocking";
import { ShowSite } from "../players/show-players";
import { useSession } from "../session";
import { Here } from "../world/here";
import styles from "./inspector.module.css";

const KNOWLEDGE = ["unknown", ...FAMILIARITY].map((id) => ({ id, label: capitalised(id) }));

function SiteDetails({ site, known, onGo }: { site: Site; known: boolean; onGo(hex: Hex): void }) {
  const { openForm } = useSession();
  return (
    <>
      <h3>
        <Icon glyph={site.glyph} /> {site.name}
      </h3>
      {!known && (
        <p className="secret small">
          GM only: {site.hidden ? "hidden until the hex is explored" : "not seen yet"}
        </p>
      )}
      {site.haven && <p className="muted small">A settlement</p>}
      {site.seen !== "" && (
        <p className="lines">
          <LinkedText text={site.seen} onGo={onGo} />
        </p>
      )}
      {site.found !== "" && (
        <p className="lines">
          <span className="muted">By exploring:</span> <LinkedText text={site.found} onGo={onGo} />
        </p>
      )}
      {site.secret !== "" && <GmText text={site.secret} onGo={onGo} />}
      {[...new Set(site.rumours?.split("\n").filter(Boolean))].map((rumour) => (
        <p key={rumour} className="secret">
          Rumour: <LinkedText text={rumour} onGo={onGo} />{" "}
          <QuietButton
            onClick={() =>
              openForm({
                name: "pin",
                given: { kind: "rumour", text: plainText(readRumourLine(rumour, site).text) },
              })
            }
          >
            Tell players
          </QuietButton>
        </p>
      ))}
    </>
  );
}

interface Props {
  hex: Hex;
  onLeft: boolean;
  onGo(hex: Hex): void;
  onClose(): void;
}

export function Inspector({ hex, onLeft, onGo, onClose }: Props) {
  const { atlas, catalogue, group, give, openForm } = useSession();
  const ground = groundAt(atlas, hex);
  if (ground === undefined) return null;
  const label = hexLabel(atlas, hex);
  const site = siteAt(atlas, hex);
  const sighting = sightingAt(atlas.knowledge, group, hex);
  const away = distance(group.at, hex) * (atlas.map?.milesPerHex ?? 1);
  const facts = [
    ...(ground.region === undefined ? [] : [ground.region]),
    ...WAYS.filter((way) => ground[way] !== 0).map(capitalised),
    away === 0 ? `${group.name} is here` : `${count(away, "mile")} as the crow flies`,
  ];
  const terrains = Object.entries(catalogue.terrains).map(([id, { name }]) => ({ id, label: name }));
  const misdrawn = sighting !== undefined && sighting.terrain !== ground.terrain;

  return (
    <section
      className={clsx("floating stack close", styles.inspector)}
      data-left={onLeft}
      aria-label={`Hex ${label}`}
    >
      <div className="spread">
        <h2>{label}</h2>
        <QuietButton onClick={onClose}>Close</QuietButton>
      </div>
      <p className="muted small">{facts.join(" · ")}</p>
      {site !== undefined && <SiteDetails onGo={onGo} site={site} known={sighting?.site !== undefined} />}
      {atlas.marks
        .filter((mark) => sameHex(mark.hex, hex))
        .map(({ glyph, label }) => (
          <p key={label} className="secret">
            <Icon glyph={glyph} /> {label}
          </p>
        ))}
      {site !== undefined && (
        <div className="row close">
          <ShowSite name={site.name} label={label} />
        </div>
      )}
      <Stocking hex={hex} />
      <Here hex={hex} />
      <HexHistory hex={hex} />
      {misdrawn && (
        <p className="secret small">
          GM only: their map has {terrainOf(catalogue.terrains, sighting.terrain).name} here.
        </p>
      )}
      {site !== undefined && <QuickFeatures hex={hex} />}
      <div className={styles.pair}>
        <Select
          label="Terrain"
          options={terrains}
          value={ground.terrain}
          onChange={(terrain) => give("paint", { hexes: [label], terrain })}
        />
        <Select
          label="What the party knows"
          options={KNOWLEDGE}
          value={sighting?.familiarity ?? "unknown"}
          onChange={(as) => give("reveal", { group: group.id, hexes: [label], as })}
        />
      </div>
      <div className="chips">
        <Button onClick={() => openForm(formAbout("key-site", { hex: label }, `The site at ${label}`))}>
          {site === undefined ? "Add a site" : "Edit site"}
        </Button>
        {site !== undefined && (
          <Button onClick={() => give("remove-site", { hex: label })}>Remove site</Button>
        )}
        <FeaturesButton label={label} />
        {away > 0 && (
          <Button
            onClick={() =>
              give("correct-group", { group: group.id, at: label, reason: "Placed on the map by the GM" })
            }
          >
            Put them here
          </Button>
        )}
      </div>
    </section>
  );
}
