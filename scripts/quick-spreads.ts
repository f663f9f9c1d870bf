import { type ESTree, parseSync, Visitor } from "vite";

function plainName(property: ESTree.ObjectPropertyKind): string[] {
  if (property.type !== "Property" || property.computed || property.kind !== "init") return [];
  return property.key.type === "Identifier" ? [property.key.name] : [];
}

/**
 * Node 20 takes microseconds over `{ ...request, dice }`, and a thirtieth of that over the same `Object.assign`.
 * Rules spread a request for nearly every roll, so the bundle has the one written as the other. Fields whose names
 * are known are then set one by one, which is quicker still.
 */
export function quickSpreads() {
  return {
    name: "quick-spreads",
    transform(code: string, file: string) {
      if (!/[\\/]src[\\/](base|rulesets|kit|world|planner)[\\/].*\.ts$/.test(file)) return undefined;
      const edits: [from: number, to: number, text: string][] = [];
      new Visitor({
        ObjectExpression({ start, end, properties: [first, ...rest] }) {
          if (first?.type !== "SpreadElement" || rest[0] === undefined) return;
          const names = rest.flatMap(plainName);
          const assign = names.length === rest.length ? `setFields${start}` : "Object.assign";
          edits.push([start, first.start + "...".length, `${assign}(Object.assign({}, `]);
          edits.push([first.end, rest[0].start, "), { "], [end - 1, end, "})"]);
          if (names.length < rest.length) return;
          const body = names.map((name) => `to.${name} = from.${name};`).join(" ");
          edits.push([code.length, code.length, `\nfunction ${assign}(to, from) { ${body} return to; }`]);
        },
      }).visit(parseSync(file, code).program);
      return edits
        .sort(([a], [b]) => b - a)
        .reduce((text, [from, to, put]) => text.slice(0, from) + put + text.slice(to), code);
    },
  };
}
