"""The frontmatter keys that the client reads."""

KEYS = (
    "name",
    "description",
    "model",
    "tools",
    "disallowedTools",
    "maxTurns",
    "effort",
    "permissionMode",
    "skills",
    "mcpServers",
    "hooks",
    "memory",
    "background",
    "isolation",
    "color",
    "initialPrompt",
)
