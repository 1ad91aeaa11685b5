"""`openai:` and the presets: any OpenAI-compatible server."""
