"""handoutkit list"""

from handoutkit.cli import console
from handoutkit.variant import main_variants, variant_descriptions


def command() -> None:
    """List the built-in activities and the variants.

    Example: handoutkit list
    """
    from handoutkit.activity.catalogue import activity_descriptions

    main = main_variants()
    variants = {name: about + " (main)" * (name in main) for name, about in variant_descriptions().items()}
    for heading, descriptions in (("Activities", activity_descriptions()), ("Variants", variants)):
        console.say(f"{heading}:")
        for name, description in descriptions.items():
            console.say(f"  {name:<18} {description}")
    console.say(
        "Join variants with +, as in large-print+high-contrast. The main ones are exported by default."
    )
