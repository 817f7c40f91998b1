import { describeApproveTool, describeTools } from "@hermes-teammates/team";

/** The content of `dist/tools.json`, which the shim registers without starting Node. */
export function toolSchemas(): object[] {
  const chain = describeTools({ withRoutines: true }).find(({ name }) => name === "teammate_chain");
  const approve = describeApproveTool();
  return [...describeTools(), approve].map(({ name, hint, details, example, parameters, repeatable }) => {
    // Hermes hides plugin tools behind a search by default, so the description shows the bridged call.
    const bridged = example && `tool_call ${JSON.stringify({ calls: [{ name, arguments: example }] })}`;
    const describe = (...parts: unknown[]): string => parts.filter(Boolean).join(" ");
    const descriptions = { listed: describe(hint, details), hidden: describe(hint, bridged, details) };
    const withRoutines = name === chain?.name ? chain.parameters : null;
    return {
      name,
      descriptions,
      parameters,
      withRoutines,
      repeatable,
      approves: name === approve.name,
      listsNames: name === "teammate_assign",
    };
  });
}
