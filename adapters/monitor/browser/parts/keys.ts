import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

function linksIn(list: Element | null): HTMLElement[] {
  return [...(list?.querySelectorAll("a") ?? [])];
}

/** Moves the focus among a list's links. From outside the list, it goes to the first. */
export function moveFocus(list: Element | null, step: number): void {
  const links = linksIn(list);
  const at = links.indexOf(document.activeElement as HTMLElement);
  links[at === -1 ? 0 : Math.max(0, Math.min(links.length - 1, at + step))]?.focus();
}

interface ListProps<List> {
  ref: RefObject<List>;
  onKeyDown(event: KeyboardEvent): void;
  onFocusIn(): void;
}

/** Makes a long list of links one stop for Tab. Up, Down, Home and End move within it. */
export function useOneTabStop<List extends HTMLElement>(): ListProps<List> {
  const ref = useRef<List>(null);
  const current = useRef<Element | null>(null);
  function mark(): void {
    const links = linksIn(ref.current);
    const stop = links.find((link) => link === current.current) ?? links[0];
    for (const link of links) link.tabIndex = link === stop ? 0 : -1;
  }
  useLayoutEffect(mark);
  return {
    ref,
    onFocusIn() {
      current.current = document.activeElement;
      mark();
    },
    onKeyDown(event) {
      const step = STEPS[event.key];
      if (!step || hasModifier(event)) return;
      event.preventDefault();
      moveFocus(ref.current, step);
    },
  };
}

/** Single keys, which count only while nothing is being typed. */
export function useShortcuts(shortcuts: Record<string, () => void>): void {
  useLayoutEffect(() => {
    function hear(event: KeyboardEvent): void {
      const shortcut = shortcuts[event.key];
      const isTyping = event.target instanceof Element && event.target.closest("input, select, textarea");
      if (!shortcut || isTyping || hasModifier(event)) return;
      event.preventDefault();
      shortcut();
    }
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
}

function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}
