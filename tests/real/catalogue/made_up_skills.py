"""Writes 90 skills of the usual size. Their words are made up, and the same each time."""

import itertools
import random
from pathlib import Path

SUBJECTS = (
    "invoices, database migrations, API clients, dashboards, feature flags, container images, translations, "
    "load tests, access policies, spreadsheets, release notes, search indexes, backups, alert rules, email templates"
).split(", ")
JOBS = ["review", "create", "debug", "upgrade", "document", "audit"]
ACTIONS = ["Check", "Record", "Compare", "Validate", "Update", "List", "Confirm", "Summarise"]
THINGS = ["the owner", "the last change", "every required field", "the staging copy", "the error rate", "its settings"]
CONDITIONS = [
    "before anything is merged",
    "against the version that is in production",
    "and stop if the two differ",
    "unless the user has said otherwise",
    "so that the next person can repeat the work",
]


def step(chance: random.Random, subject: str) -> str:
    return f"{chance.choice(ACTIONS)} {chance.choice(THINGS)} for the {subject} {chance.choice(CONDITIONS)}."


def skill_text(chance: random.Random, name: str, job: str, subject: str) -> str:
    description = (
        f"{job.capitalize()} {subject} in the way that this team expects. Use it when the user asks to {job} "
        f"{subject}, or when a change touches them. " + " ".join(step(chance, subject) for _ in range(3))
    )
    lines = ["---", f"name: {name}", f"description: {description}", "---", f"# How to {job} {subject}"]
    for part in range(1, chance.randint(3, 22)):
        lines += ["", f"## Part {part}", ""]
        lines += [f"{number}. {step(chance, subject)}" for number in range(1, 9)]
        lines += ["", "```sh", f"scripts/{name}.sh --part {part} --dry-run", "```"]
    return "\n".join(lines) + "\n"


def write_skills(workspace: Path) -> None:
    chance = random.Random(90)
    for subject, job in itertools.product(SUBJECTS, JOBS):
        name = f"{job}-{subject.lower().replace(' ', '-')}"
        folder = workspace / ".claude/skills" / name
        folder.mkdir(parents=True)
        (folder / "SKILL.md").write_text(skill_text(chance, name, job, subject))
        (folder / "reference.md").write_text("\n".join(step(chance, subject) for _ in range(60)) + "\n")
