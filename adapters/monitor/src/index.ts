export { createPageHandler, type PageHandler, type PageHandlerOptions } from "./page-handler.js";
export { type Monitor, type MonitorOptions, startMonitor } from "./start-monitor.js";
