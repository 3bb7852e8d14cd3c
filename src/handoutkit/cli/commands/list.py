"""handoutkit list"""

from handoutkit.cli import console


def command() -> None:
    """List the built-in activities, the variants and the starters.

    Example: handoutkit list
    """
    from handoutkit.jobs.list import list_choices

    for heading, descriptions in list_choices().items():
        console.say(f"{heading}:")
        for name, description in descriptions.items():
            console.say(f"  {name:<18} {description}")
    console.say(
        "Join variants with +, as in large-print+high-contrast. The main ones are exported by default."
    )
    console.say("Begin a worksheet from a starter with: handoutkit new FILE.md --from NAME")
