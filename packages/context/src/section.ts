import { clip, clipMiddle, length } from "@hermes-teammates/text";
import { FLOOR_CHARS } from "./limits.js";
import { type Attributes, closeTag, neutralise, openTag, SEPARATOR } from "./tags.js";

interface SectionSpec {
  /** Its name in the report of what was clipped. */
  part: string;
  tag: string;
  attributes?: Attributes;
  /** The goal or title that the text answers. It gives way to the text when room is short. */
  lead?: { tag: string; text: string };
  text: string;
  /** Keep only the start of a long text, in place of its head and tail. */
  headOnly?: boolean;
  floor?: number;
  /** The most room that it may take, tags included. The floor wins over it. */
  cap?: number;
}

/** One tagged piece of data, and the room that it has been granted. */
export class Section {
  readonly part: string;
  /** The cost of its tags and of the blank line before it. */
  readonly frame: number;
  /** The least room that it can be printed in. */
  readonly floor: number;
  /** The room that it needs to be printed whole. */
  readonly whole: number;
  /** The room that it would take if there were plenty. */
  readonly wanted: number;
  granted = 0;
  readonly #spec: SectionSpec;
  readonly #textChars: number;

  constructor(spec: SectionSpec) {
    this.#spec = spec;
    this.#textChars = length(spec.text);
    this.part = spec.part;
    this.frame = SEPARATOR.length + length(this.#wrap(""));
    this.floor = this.frame + Math.min(this.#textChars, spec.floor ?? FLOOR_CHARS);
    this.whole = this.frame + length(this.#lead(Number.POSITIVE_INFINITY)) + this.#textChars;
    this.wanted = Math.max(this.floor, Math.min(this.whole, spec.cap ?? this.whole));
  }

  /** Prints it within the room granted: as "" if it got none. */
  render(): { text: string; omitted: number } {
    if (this.granted === 0) return { text: "", omitted: this.#textChars };
    const room = this.granted - this.frame;
    const leadRoom = Math.max(room - this.#textChars, Math.floor(room / 4));
    const lead = this.#lead(Math.min(leadRoom, this.granted - this.floor));
    const textRoom = room - length(lead);
    const text = (this.#spec.headOnly ? clip : clipMiddle)(this.#spec.text, textRoom);
    return { text: this.#wrap(lead + neutralise(text)), omitted: omittedByClip(this.#textChars, textRoom) };
  }

  #wrap(content: string): string {
    const { tag, attributes } = this.#spec;
    return `${openTag(tag, attributes)}\n${content}\n${closeTag(tag)}`;
  }

  #lead(room: number): string {
    const { lead } = this.#spec;
    if (!lead) return "";
    const [open, close] = [openTag(lead.tag), `${closeTag(lead.tag)}\n`];
    const text = clip(lead.text, room - open.length - close.length);
    return text && open + neutralise(text) + close;
  }
}

/** The count that the marker states. It is read from a blank stand-in, since real text may hold digits. */
export function omittedByClip(total: number, max: number): number {
  if (total <= max) return 0;
  return Number(clip(" ".repeat(total), max).match(/\d+/)?.[0] ?? total);
}
