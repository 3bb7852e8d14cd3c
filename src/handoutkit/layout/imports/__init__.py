"""What someone's own PDF, slides or scan needs before it is set like an activity."""
