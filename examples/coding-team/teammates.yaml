# A coding team. A change lands only when the check passes and a read-only reviewer finds nothing worse than a nit.
endpoint:
  base_url: https://api.openai.com/v1
  model: gpt-5-mini
  api_key_env: OPENAI_API_KEY

teammates:
  coder:
    description: Changes the code
    instructions: Make the smallest change that does the task. Say what you changed.
    toolsets: [file, terminal]
    workspace:
      merge: true
      # A change to these needs your approval.
      protect: [check.js, package.json]
    review:
      check: [node, check.js]
      by: reviewer
      max_rounds: 2
      approve: true
  reviewer:
    description: Reads the change, and cannot alter it
    instructions: Read the diff. Wrong behaviour is a blocker; style is a nit.
    toolsets: [file]
    tools:
      allow: [read_file, search_files]
