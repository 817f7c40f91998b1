/** Exports spans if the shim has passed on a collector's variables. Gives the function that sends the last ones. */
export async function startTraces(): Promise<() => Promise<void>> {
  const names = Object.keys(process.env).filter((name) => name.startsWith("OTEL_EXPORTER_OTLP_"));
  if (names.length === 0) return async () => {};
  const sendLastSpans = await (await import("@hermes-teammates/cli")).exportTraces(console.error);
  // They may hold the collector's key, which git's hooks would inherit.
  for (const name of names) delete process.env[name];
  return sendLastSpans;
}
