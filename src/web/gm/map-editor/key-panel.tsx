import { type Hex, hexKey, sameHex } from "../../../base/hex/hex";
import { capitalised, count } from "../../../base/words";
import { groundAt, hexLabel, placeName, siteAt, WAYS } from "../../../world/map/atlas";
import { linksOf } from "../../../world/map/links";
import { terrainOf } from "../../../world/map/terrain";
import { Button, QuietButton } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import { CommandForm } from "../commands/command-form";
import { formAbout } from "../commands/form-request";
import { HexHistory } from "../journal/hex-history";
import { ShowSite } from "../players/show-players";
import { addressOf } from "../routing";
import { useSession } from "../session";
import { Here } from "../world/here";
import { FeaturesButton } from "./features-button";
import { QuickFeatures } from "./quick-features";
import { Stocking } from "./stocking";

const MOST_LISTED = 300;

interface Props {
  selected: Hex | undefined;
  onGo(hex: Hex | undefined): void;
}

function Sites({ onGo }: Props) {
  const { atlas, openForm } = useSession();
  const sites = Object.values(atlas.sites)
    .map((site) => ({ ...site, label: hexLabel(atlas, site.hex) }))
    .sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }));
  return (
    <>
      <div className="spread">
        <p className="muted">Pick a hex to key it.</p>
        <Button onClick={() => openForm({ name: "stock-empty-hexes" })}>Stock the empty hexes</Button>
      </div>
      <ul className="pick-list">
        {sites.slice(0, MOST_LISTED).map(({ hex, label, name, glyph, hidden }) => (
          <li key={label}>
            <Button onClick={() => onGo(hex)}>
              <span className="clipped">
                <Icon glyph={glyph} /> {name}
              </span>
              <span className="muted small">
                {hidden && <span className="secret">hidden </span>}
                {label}
              </span>
            </Button>
          </li>
        ))}
      </ul>
      {sites.length > MOST_LISTED && (
        <p className="muted">Find reaches the other {count(sites.length - MOST_LISTED, "site")}.</p>
      )}
    </>
  );
}

function Links({ title, hexes, onGo }: { title: string; hexes: Hex[]; onGo: Props["onGo"] }) {
  const { atlas } = useSession();
  if (hexes.length === 0) return null;
  return (
    <div className="chips">
      <span className="muted small">{title}</span>
      {hexes.map((hex) => (
        <Button key={hexKey(hex)} onClick={() => onGo(hex)}>
          {placeName(atlas, hex)}
        </Button>
      ))}
    </div>
  );
}

/** The list of sites, or the one hex that is being keyed. */
export function KeyPanel({ selected: hex, onGo }: Props) {
  const { id, atlas, catalogue, give } = useSession();
  const ground = hex && groundAt(atlas, hex);
  if (hex === undefined || ground === undefined) return <Sites selected={hex} onGo={onGo} />;
  const label = hexLabel(atlas, hex);
  const site = siteAt(atlas, hex);
  const links = linksOf(atlas, hex);
  const facts = [
    terrainOf(catalogue.terrains, ground.terrain).name,
    ground.region,
    ...WAYS.filter((way) => ground[way] !== 0).map(capitalised),
    ...atlas.marks.filter((mark) => sameHex(mark.hex, hex)).map((mark) => mark.label),
  ];
  return (
    <>
      <div className="spread">
        <p>
          <b>{label}</b> <span className="muted small">{facts.filter(Boolean).join(" · ")}</span>
        </p>
        <QuietButton onClick={() => onGo(undefined)}>All sites</QuietButton>
      </div>
      <Stocking hex={hex} />
      <QuickFeatures hex={hex} />
      <Links title="Links to" hexes={links.to} onGo={onGo} />
      <Links title="Linked from" hexes={links.from} onGo={onGo} />
      <Here hex={hex} />
      <HexHistory hex={hex} />
      {site !== undefined && (
        <div className="row close">
          <ShowSite name={site.name} label={label} />
        </div>
      )}
      <CommandForm
        key={label}
        request={formAbout("key-site", { hex: label }, `The site at ${label}`)}
        address={`${addressOf(id, "map")}/${label}`}
      >
        <FeaturesButton label={label} />
        {site !== undefined && <Button onClick={() => give("remove-site", { hex: label })}>Remove</Button>}
      </CommandForm>
    </>
  );
}
