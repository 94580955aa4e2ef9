"""The learners. They read no files and print nothing."""
