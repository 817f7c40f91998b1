name: hermes-teammates
version: 2.3.0
description: A fixed team of named teammates, with durable background runs and a Kanban review lane.
license: MIT
requires_hermes: ">=0.21.4"
provides_tools:
  - teammates_roster
  - teammate_assign
  - teammate_check
  - teammate_wait
  - teammate_message
  - teammate_stop
  - teammate_chain
  - teammate_request_changes
  - teammate_approve
provides_hooks:
  - subagent_start
  - subagent_stop
  - pre_llm_call
  - pre_tool_call
  - post_api_request
  - api_request_error
  - pre_verify
  - transform_llm_output
  - post_llm_call
  - on_session_end
  - on_session_finalize
  - pre_gateway_dispatch
provides_middleware:
  - llm_execution
  - tool_execution
config_schema:
  teammates:
    type: dict
    default: {}
    description: The roster, as a map of name to definition.
  roster_file:
    type: str
    default: ""
    description: A YAML or JSON file with a top-level teammates map. It replaces the teammates setting.
  roles_dir:
    type: list
    default: []
    description: Folders of Claude Code, OpenCode or Codex role files. One path works too.
  model_aliases:
    type: dict
    default: {}
    description: The models that names such as sonnet stand for in role files.
  lane:
    type: str
    default: teammates
    description: The Kanban assignee whose cards teammates work. It must not be a profile's name.
  claim_ttl_seconds:
    type: int
    default: 900
    description: How long a card's claim lasts without a heartbeat, from 60 to 86400.
  max_live_runs:
    type: int
    default: 4
    description: Runs at once in one conversation, from 1 to 16.
  followup_context_chars:
    type: int
    default: 8000
    description: Room for a teammate's earlier runs in a follow-up, from 0 to 24000.
  notify_on_completion:
    type: bool
    default: false
    description: Post a line to the chat when a run ends. Needs trust_notice_routing.
  trust_notice_routing:
    type: bool
    default: false
    description: Accept that a notice can land in the wrong conversation.
  parent_approves:
    type: bool
    default: false
    description: Give the chat teammate_approve, so that it needs no Kanban toolset to approve a card.
  unattended:
    type: bool
    default: false
    description: Have the gateway take the lane's cards, fire routines and carry on chains with no chat.
  max_service_runs:
    type: int
    default: 4
    description: Unattended runs at once, from 1 to 64. Hermes runs at most 8 subagents in one process.
  default_teammate:
    type: str
    default: ""
    description: Who takes a lane card whose title does not start with @name.
  retry_interrupted:
    type: int
    default: 0
    description: How often the service retries an interrupted run, from 0 to 10.
  routines:
    type: dict
    default: {}
    description: Saved chains, as a map of name to definition.
  routines_dir:
    type: str
    default: ""
    description: A folder with one routine in each file.
  notify:
    type: dict
    default: {}
    description: Where messages for a person go. It takes to, such as telegram:12345, or webhook and secret_env.
  budget:
    type: dict
    default: {}
    description: "The dollars that the whole team may spend in a day, a week or a month, such as {day: 20}."
  prices:
    type: dict
    default: {}
    description: Dollars for a million tokens, as a map of model to input, output, cached_input and cache_write.
  operators:
    type: list
    default: []
    description: The users, such as telegram:12345, who may start work and act on any run with /teammates.
  coach:
    type: dict
    default: {}
    description: "The teammate that reviews or advises the main agent, such as {teammate: critic}. It takes review, advise and every too."
