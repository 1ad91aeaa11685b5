"""Suite files, their datasets and their prompts."""


def is_suite_file(name: str) -> bool:
    return name.lower().endswith((".llm.yaml", ".llm.yml"))
