/** Takes the eye and the keyboard to a place in the view. A link to it would replace the page's route. */
export function jumpTo(place: HTMLElement | null | undefined): void {
  place?.scrollIntoView({ block: "start" });
  place?.focus({ preventScroll: true });
}
