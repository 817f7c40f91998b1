import { printableText } from "@hermes-teammates/text";
import { options, type VNode } from "preact";

const SHOWN_ATTRIBUTES = ["title", "aria-label"];

/** Has all that the page draws show control and reordering characters as escapes, so that no view can forget to. */
export function escapeAllText(): void {
  const next = options.vnode;
  options.vnode = (node: VNode): void => {
    // Preact gives each piece of text a node of its own, with the text in place of props.
    const drawn = node as { props: unknown };
    if (typeof drawn.props === "string") drawn.props = printableText(drawn.props);
    else if (typeof node.type === "string") escapeAttributes(node.props);
    next?.(node);
  };
}

function escapeAttributes(props: Record<string, unknown>): void {
  for (const name of SHOWN_ATTRIBUTES)
    if (typeof props[name] === "string") props[name] = printableText(props[name]);
}
