/** Gives the page's root the dashboard's colours, now and whenever they change. `theme.css` uses them. */
export function followTheme({ style }: HTMLElement, signal: AbortSignal): void {
  const apply = (): void => {
    const theme = getComputedStyle(document.documentElement);
    const ground = theme.getPropertyValue("--background-base") || "Canvas";
    style.setProperty("--host-ground", ground);
    style.setProperty("--host-ink", theme.getPropertyValue("--midground-base") || "CanvasText");
    style.colorScheme = isLight(ground) ? "light" : "dark";
  };
  apply();
  // A theme is written to the root's style. One that the server sent ahead is a sheet in the head.
  const observer = new MutationObserver(apply);
  observer.observe(document.documentElement, { attributes: true });
  observer.observe(document.head, { childList: true });
  signal.addEventListener("abort", () => observer.disconnect());
}

/** A theme does not say whether it is light. Painting its colour reads any notation. */
function isLight(color: string): boolean {
  const canvas = document.createElement("canvas").getContext("2d");
  if (!canvas) return false;
  canvas.fillStyle = color;
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return 0.299 * red + 0.587 * green + 0.114 * blue > 128;
}
