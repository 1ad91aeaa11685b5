"""What the rules know about English, Markdown and LaTeX. None of it depends on the kind."""
