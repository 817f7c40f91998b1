import { problemsOf } from "../exit.js";

const ENDPOINTS = ["OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", "OTEL_EXPORTER_OTLP_ENDPOINT"];

/**
 * Sends this process's spans to the collector that the `OTEL_*` variables name, if they name one. Gives the function
 * that sends the last of them. Neither rejects: faults go to `log`.
 */
export async function exportTraces(log: (message: string) => void): Promise<() => Promise<void>> {
  const { env } = process;
  const variable = ENDPOINTS.find((name) => env[name]?.trim());
  const isOff = env.OTEL_SDK_DISABLED?.toLowerCase() === "true" || env.OTEL_TRACES_EXPORTER === "none";
  if (!variable || isOff) return async () => {};
  try {
    const url = env[variable]?.trim() ?? "";
    // The SDK would go on to its default address.
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
      throw new Error(`${variable} must be an address that starts with http:// or https://.`);
    // Only those who trace pay for loading the SDK.
    return (await import("./otlp.js")).startExporting(log);
  } catch (error) {
    log(`No traces are exported: ${problemsOf(error).join(" ")}`);
    return async () => {};
  }
}

/** The variables that may hold a collector's key. */
export function collectorKeys(): Record<string, string> {
  const keys = Object.entries(process.env).filter(([name]) => /^OTEL_EXPORTER_OTLP_\w*HEADERS$/.test(name));
  return Object.fromEntries(keys) as Record<string, string>;
}
