"""Suite files, their datasets and their prompts."""
