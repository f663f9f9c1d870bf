import type { Catalogue } from "../../campaign/views/catalogue";

function Outside({ href, children }: { href: string; children: string }) {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

export function Credits({ rulesets }: { rulesets: readonly Catalogue["ruleset"][] }) {
  return (
    <p className="muted small">
      Wayworn is unofficial.{" "}
      {rulesets.map(({ name, credit: { url, author, licence, notice } }) => (
        <span key={name}>
          {notice ?? (
            <>
              {url === "" ? name : <Outside href={url}>{name}</Outside>} is by {author} ({licence}).
            </>
          )}{" "}
        </span>
      ))}
      Icons are by Lorc, Delapouite and others at{" "}
      <Outside href="https://game-icons.net">game-icons.net</Outside> (CC BY 3.0). The type is Barlow, by
      Jeremy Tribby (SIL Open Font License).
    </p>
  );
}
