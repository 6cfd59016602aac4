"""The pieces that generated pages are made of."""


def quoted(words):
    return ", ".join(f"`{word}`" for word in words)


def bullets(rows):
    return "\n".join(f"- {words}: {text}" for words, text in rows)


def table(head, rows):
    lines = [head, ["---"] * len(head), *([cell.replace("|", r"\|") for cell in row] for row in rows)]
    return "\n".join(" | ".join(line) for line in lines)
