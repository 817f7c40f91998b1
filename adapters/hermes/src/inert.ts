import { printableText } from "@hermes-teammates/cli";

/**
 * What a gateway takes as an order to attach a file or fetch an image, up to the place where it is broken.
 * Python, ignoring case, also takes the Turkish İ and ı for I.
 */
const DIRECTIVES = /MED[Iİı]A(?=:)|!(?=\[)|<(?=img)|\[(?=\[a)/gi;
const WORD_JOINER = "\u2060";

const INLINE_CODE = /`[^`]+`/g;
const PATH_CHARACTERS = /[\p{L}\p{N}_.:/\\-]+/gu;
const ROOT = /(?<![/:\w.])(?:\/|\p{L}:[/\\])/u;
const EXTENSION = /\.[\p{L}\p{N}]/u;

/** A teammate's or a card's text, made safe to show where Hermes shows its own replies. */
export function inert(text: string, { terminal }: { terminal: boolean }): string {
  const printable = printableText(text);
  if (terminal) return printable;
  return printable
    .replace(DIRECTIVES, `$&${WORD_JOINER}`)
    .replace(/^(> )?(.+)$/gm, (whole, quote = "", line: string) =>
      namesFile(line) ? `${quote}\`${line.replaceAll("`", "")}\`` : whole,
    );
}

/** A gateway also attaches a file whose full path stands outside backticks. */
function namesFile(line: string): boolean {
  const words = line.replace(INLINE_CODE, " ").match(PATH_CHARACTERS) ?? [];
  return words.some((word) => ROOT.test(word) && EXTENSION.test(word.slice(word.search(ROOT))));
}
