// Checked by `pnpm typecheck`, and never run.
import { expectTypeOf } from "vitest";
import type { Definition, SECTIONS } from "../../src/schema.js";
import type { TeammateDefinition } from "../../src/teammate.js";

type Section = keyof typeof SECTIONS;

/** Such as "review.approve". */
type SectionKeys<Fields extends Partial<Record<Section, unknown>>> = {
  [Name in Section]: `${Name}.${keyof Extract<Fields[Name], object> & string}`;
}[Section];

expectTypeOf<keyof TeammateDefinition>().toEqualTypeOf<keyof Definition>();
expectTypeOf<SectionKeys<TeammateDefinition>>().toEqualTypeOf<SectionKeys<Definition>>();
