import type { ControlPanel, Desk } from "@hermes-teammates/team";
import { type MonitorOptions, startMonitor } from "../../src/index.js";

declare const options: MonitorOptions;
declare const panel: ControlPanel;

// A program of the first release may read the desk back.
options.desk satisfies Desk;
void startMonitor(options);
void startMonitor({ panel });
