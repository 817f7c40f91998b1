name: hermes-teammates
version: 2.0.0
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
provides_hooks:
  - subagent_start
  - subagent_stop
  - pre_llm_call
  - pre_tool_call
  - post_api_request
  - transform_llm_output
  - post_llm_call
  - on_session_end
  - on_session_finalize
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
