import { printableText } from "@hermes-teammates/cli";

/** What a gateway takes as an order to attach a file or fetch an image, up to the place where it is broken. */
const DIRECTIVES = /MEDIA(?=:)|!(?=\[)|<(?=img)|\[(?=\[a)/gi;
const WORD_JOINER = "\u2060";
/** A gateway also attaches a file whose full path stands outside backticks. */
const FULL_PATH = /(?<![/:\w.])(?:\/|[A-Z]:[/\\])[^\s/]/i;

/** A teammate's or a card's text, made safe to show where Hermes shows its own replies. */
export function inert(text: string, { terminal }: { terminal: boolean }): string {
  const printable = printableText(text);
  if (terminal) return printable;
  return printable
    .replace(DIRECTIVES, `$&${WORD_JOINER}`)
    .replace(/^(> )?(.+)$/gm, (whole, quote = "", line: string) =>
      FULL_PATH.test(line) ? `${quote}\`${line.replaceAll("`", "")}\`` : whole,
    );
}
