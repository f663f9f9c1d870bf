import { build, installPackages } from "./tools.js";

installPackages();
build({ declarations: false });
await import(new URL("../dist/cli.js", import.meta.url));
