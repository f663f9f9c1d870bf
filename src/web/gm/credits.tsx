import type { Catalogue } from "../../campaign/views/catalogue";

function Outside({ href, children }: { href: string; children: string }) {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** A Creative Commons licence asks that its credit link to it. */
function Licence({ text }: { text: string }) {
  const [, before, name, terms, version] = /^(.*)(CC (BY\S*) (\d\.\d))$/.exec(text) ?? [];
  if (name === undefined) return text;
  return (
    <>
      {before}
      <Outside href={`https://creativecommons.org/licenses/${terms?.toLowerCase()}/${version}/`}>
        {name}
      </Outside>
    </>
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
              {url === "" ? name : <Outside href={url}>{name}</Outside>} is by {author} (
              <Licence text={licence} />
              ).
            </>
          )}{" "}
        </span>
      ))}
      Icons are by Lorc, Delapouite and others at{" "}
      <Outside href="https://game-icons.net">game-icons.net</Outside> (<Licence text="CC BY 3.0" />
      ). The type is Barlow, by Jeremy Tribby (SIL Open Font License).
    </p>
  );
}
