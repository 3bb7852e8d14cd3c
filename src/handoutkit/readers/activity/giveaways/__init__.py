"""Lines on a player page that seem to be meant for the teacher. They stay where they are, with a warning."""
