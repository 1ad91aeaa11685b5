"""The metrics. Each file of this folder registers its own with the hook `llmgrade_metrics`."""
