"""printed-page: what the pages show once LibreOffice has printed them. The other rules can only estimate."""

from handoutkit.rules.faults import Priority, Rule

RULE = Rule("printed-page", Priority.TASK)
