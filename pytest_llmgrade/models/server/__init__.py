"""`openai:` and the presets: any OpenAI-compatible server, through the openai package."""
