"""Finding users' files, and telling what each is and whom it is for."""
