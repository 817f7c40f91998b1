import { trace } from "@opentelemetry/api";
import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from "@opentelemetry/resources";
import { BatchSpanProcessor, type SpanExporter, TracerProvider } from "@opentelemetry/sdk-trace";

/** The SDK's own 10 seconds would keep a command from exiting for as long. */
const EXPORT_MS = 2000;
const BATCH_MS = 1000;

/** Registers the process's provider. The exporter reads its address and headers from the environment, now. */
export function startExporting(log: (message: string) => void): () => Promise<void> {
  const exporter = reporting(exporterForProtocol(), log);
  const provider = new TracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ "service.name": "hermes-teammates" }))
      .merge(detectResources({ detectors: [envDetector] })),
    spanProcessors: [new BatchSpanProcessor({ exporter, scheduledDelayMillis: BATCH_MS })],
  });
  // One that was loaded ahead of us, as with `--require`, keeps the spans.
  const isOurs = trace.setGlobalTracerProvider(provider);
  return async () => {
    if (isOurs) trace.disable();
    // A failed export has been logged.
    await provider.shutdown().catch(() => {});
  };
}

function exporterForProtocol(): SpanExporter {
  const { env } = process;
  const protocol =
    env.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL || env.OTEL_EXPORTER_OTLP_PROTOCOL || "http/protobuf";
  if (protocol === "http/protobuf") return new ProtobufExporter({ timeoutMillis: EXPORT_MS });
  if (protocol === "http/json") return new JsonExporter({ timeoutMillis: EXPORT_MS });
  throw new Error(`OTEL_EXPORTER_OTLP_PROTOCOL must be http/protobuf or http/json, not "${protocol}".`);
}

/** Logs when exports begin to fail, which the SDK keeps to itself. */
function reporting(exporter: SpanExporter, log: (message: string) => void): SpanExporter {
  let isFailing = false;
  return {
    export: (spans, done) =>
      exporter.export(spans, (result) => {
        const { error } = result;
        if (error && !isFailing)
          log(
            `Traces are being lost, since the collector did not take them: ${error.message || Object(error).code}`,
          );
        isFailing = Boolean(error);
        done(result);
      }),
    shutdown: () => exporter.shutdown(),
  };
}
