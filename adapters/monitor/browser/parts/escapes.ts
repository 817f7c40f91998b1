import { printableText } from "@hermes-teammates/text";
import { options, type VNode } from "preact";

const SHOWN_ATTRIBUTES = ["title", "aria-label"];

/** What takes no room, but for the joiners and selectors that emoji and some scripts are written with. */
const INVISIBLE = new RegExp(
  [
    /(?!(?<=\p{Emoji})\ufe0f(?<![\d#*]\ufe0f(?!\u20e3)))/u,
    /(?!(?<=\p{Extended_Pictographic}\ufe0f?|\p{Emoji_Modifier})\u200d\p{Extended_Pictographic})/u,
    /(?!(?<=[\u0600-\u0dff])[\u200c\u200d])/u,
    /\p{Default_Ignorable_Code_Point}/u,
  ]
    .map(({ source }) => source)
    .join(""),
  "gu",
);

/** Text with an escape for each character that controls, reorders or cannot be seen. */
export function visibleText(text: string): string {
  return printableText(text).replace(INVISIBLE, (character) => {
    const hex = Number(character.codePointAt(0)).toString(16);
    return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex.padStart(4, "0")}`;
  });
}

/** Has all that the page draws show control and reordering characters as escapes, so that no view can forget to. */
export function escapeAllText(): void {
  const next = options.vnode;
  options.vnode = (node: VNode): void => {
    // Preact gives each piece of text a node of its own, with the text in place of props.
    const drawn = node as { props: unknown };
    if (typeof drawn.props === "string") drawn.props = visibleText(drawn.props);
    else if (typeof node.type === "string") escapeAttributes(node.props);
    next?.(node);
  };
}

function escapeAttributes(props: Record<string, unknown>): void {
  for (const name of SHOWN_ATTRIBUTES)
    if (typeof props[name] === "string") props[name] = visibleText(props[name]);
}
