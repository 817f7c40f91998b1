# A coding team. A change is approved only when the tests pass and a read-only reviewer finds no blocker.
endpoint:
  base_url: https://api.openai.com/v1
  model: gpt-5-mini
  api_key_env: OPENAI_API_KEY

mcp_servers:
  files:
    command: npx
    args: [-y, "@modelcontextprotocol/server-filesystem", src]

teammates:
  coder:
    description: Changes the code
    instructions: Make the smallest change that does the task. Say what you changed.
    review:
      # It lies outside src, so the coder cannot rewrite it with its file tools.
      check: [node, check.js]
      by: reviewer
      max_rounds: 2
      approve: true
  reviewer:
    description: Reads the change, and cannot alter it
    instructions: Read the files that changed. Wrong behaviour is a blocker; style is a nit.
    tools:
      allow: ["mcp__files__read_*", "mcp__files__list_*"]
