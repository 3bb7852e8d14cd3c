"""Pictures, diagrams and patches of colour."""
