/** What a parent is told beside a result. It is short because every finished row repeats it. */
export function relayInstruction({ clipped }: { clipped: boolean }): string {
  const relay = "Pass these findings on unchanged.";
  return clipped
    ? `${relay} This text is clipped: say so, and page the rest with teammate_check offset.`
    : relay;
}
