import { opencode } from "./agents.js";
import { describeAgent } from "./suite.js";

describeAgent(opencode);
