database_url_env: TEAM_DATABASE_URL
endpoint:
  base_url: https://api.openai.com/v1
  model: gpt-5-mini
  api_key_env: OPENAI_API_KEY
max_service_runs: 8
teammates:
  scout:
    description: Finds facts and cites where they came from
