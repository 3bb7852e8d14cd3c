"""The built-in activities and the looks that there are."""

from handoutkit.readers.activity.built_in import activity_descriptions
from handoutkit.variant import main_variants, variant_descriptions


def list_choices() -> dict[str, dict[str, str]]:
    """Under each heading, the names with their descriptions."""
    main = main_variants()
    variants = {name: about + " (main)" * (name in main) for name, about in variant_descriptions().items()}
    return {"Activities": activity_descriptions(), "Variants": variants}
