// An AI SDK agent with a team. Usage: ai-sdk-agent.ts BASE_URL MODEL, with any key in MODEL_API_KEY.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { createAiTeam } from "@hermes-teammates/ai-sdk";
import { generateText, stepCountIs, tool } from "ai";
import { z } from "zod";

const [baseURL, name] = process.argv.slice(2);
if (!baseURL || !name)
  throw new Error("Give the base URL of an OpenAI-compatible endpoint, and a model's name.");
const { MODEL_API_KEY: apiKey } = process.env;
const model = createOpenAICompatible({ name: "endpoint", baseURL, apiKey, includeUsage: true })(name);

const stock: Record<string, number> = { bolts: 120, nuts: 4 };
const countStock = tool({
  description: "Counts what is in the warehouse",
  inputSchema: z.object({ item: z.enum(["bolts", "nuts"]) }),
  execute: ({ item }) => `${stock[item]} ${item}`,
});

const { tools, close } = await createAiTeam({
  model,
  toolsets: { warehouse: { countStock } },
  settings: { teammates: { clerk: { description: "Knows the stock", toolsets: ["warehouse"] } } },
  folder: ":memory:", // Name a folder to keep the record.
});

// The agent has only the team's tools, so it must ask the clerk.
const prompt = "Ask the clerk how many nuts are left, and tell me whether to order more.";
const { text } = await generateText({
  model,
  tools: tools("chat"),
  stopWhen: stepCountIs(8),
  prompt,
}).finally(close);
console.log(text);
