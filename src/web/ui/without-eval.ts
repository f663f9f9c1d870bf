import { z } from "zod";

// zod compiles its parsers with eval where it can, and the content security policy forbids even trying.
z.config({ jitless: true });
