"""`hf:`: a model run in this process by transformers."""
