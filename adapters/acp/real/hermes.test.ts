import { hermes } from "./agents.js";
import { describeAgent } from "./suite.js";

describeAgent(hermes);
